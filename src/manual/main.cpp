// Writes the manual page and the shell completions into the current folder.
#include "io/file_sink.hpp"
#include "manual/manual.hpp"

int main() {
  const auto save = [](const std::string& name, const std::string& text) {
    puzzlemill::io::FileSink file(name, {});
    file.write(text);
    file.close();
  };
  save("puzzlemill.1", puzzlemill::manual::man_page());
  save("puzzlemill.bash", puzzlemill::manual::bash_completion());
  save("_puzzlemill", puzzlemill::manual::zsh_completion());
}
