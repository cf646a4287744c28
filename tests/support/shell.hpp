#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace puzzlemill::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A scratch folder in which bash finds `puzzlemill`, and `data` leads to the project's.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  Outcome operator()(std::string_view script) const;
  void write(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view name) const;
  [[nodiscard]] std::string path_of(std::string_view name) const { return folder_ / name; }

 private:
  std::filesystem::path folder_;
};

}  // namespace puzzlemill::test
