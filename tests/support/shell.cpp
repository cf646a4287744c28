#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "base/random.hpp"
#include "io/source.hpp"
#include "support/concat.hpp"

namespace puzzlemill::test {

namespace fs = std::filesystem;

Shell::Shell() : folder_(fs::temp_directory_path() / concat("puzzlemill-test-", fresh_seed())) {
  fs::create_directories(folder_ / ".bin");
  fs::create_symlink(PUZZLEMILL_PROGRAM, folder_ / ".bin/puzzlemill");
  fs::create_directory_symlink(PUZZLEMILL_SOURCE_DIR "/data", folder_ / "data");
}

Shell::~Shell() { fs::remove_all(folder_); }

Outcome Shell::operator()(std::string_view script) const {
  write(".script", script);
  const int status = std::system(
      concat("cd '", folder_.string(),
             "' && PATH=$PWD/.bin:$PATH env --default-signal bash .script </dev/null >.out 2>.err")
          .c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

void Shell::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Shell::read(std::string_view name) const {
  return io::read_all(*io::open_file(folder_ / name));
}

}  // namespace puzzlemill::test
