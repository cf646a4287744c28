// Writes the manual page and the shell completions into the current folder.
#include "io/file_sink.hpp"
#include "manual/manual.hpp"

int main() {
  using puzzlemill::io::write_file;
  write_file("puzzlemill.1", puzzlemill::manual::man_page());
  write_file("puzzlemill.bash", puzzlemill::manual::bash_completion());
  write_file("_puzzlemill", puzzlemill::manual::zsh_completion());
}
