#include "cli/progress_bar.hpp"

#include <sys/ioctl.h>
#include <unistd.h>
#include <algorithm>
#include <iostream>

#include "base/strings.hpp"

namespace puzzlemill::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

bool is_on_terminal() { return isatty(STDERR_FILENO) != 0; }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds + 0.5, 1e15));
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

std::string ProgressBar::text(double share_done) const {
  constexpr std::size_t kWidth = 16;
  const auto seconds_since = [](Clock::time_point then) {
    return std::chrono::duration<double>(Clock::now() - then).count();
  };
  const std::uint64_t jobs = progress_.jobs;
  std::string counts =
      fmt::format("{}, {:.0f}/s, {} failed", counted(jobs, "job"),
                  static_cast<double>(jobs) / seconds_since(start_), progress_.failed.load());
  if (share_done <= 0) return counts;
  if (share_done > first_share_)
    counts += fmt::format(", {} left", clock_time(seconds_since(first_at_) * (1 - share_done) /
                                                  (share_done - first_share_)));
  const auto filled = static_cast<std::size_t>(share_done * kWidth);
  return fmt::format("[{:.<{}}] {}% {}", std::string(filled, '#'), kWidth,
                     static_cast<int>(100 * share_done), counts);
}

void ProgressBar::draw(double share_done) {
  const std::string line = text(std::min(share_done, 1.0));
  const std::size_t width = terminal_width();
  const std::size_t fitting =
      line.size() < width ? line.size() : std::min(width - 1, line.rfind(' ', width - 1));
  std::cerr << (is_on_terminal() ? fmt::format("{}{}", kEraseLine, line.substr(0, fitting))
                                 : line + '\n');
  drawn_at_ = Clock::now();
  is_drawn_ = true;
}

void ProgressBar::tick() {
  if (mode_ == Mode::kNever) return;
  const double share_done = progress_.share_done;
  if (first_share_ == 0) {
    first_share_ = share_done;
    first_at_ = Clock::now();
  }
  const bool is_live = is_on_terminal() && (is_drawn_ || mode_ == Mode::kAlways);
  if (is_live || Clock::now() - drawn_at_ >= std::chrono::seconds(1)) draw(share_done);
}

void ProgressBar::finish(bool is_complete) {
  if (mode_ == Mode::kAlways) draw(is_complete ? 1 : progress_.share_done.load());
  if (is_drawn_ && is_on_terminal()) std::cerr << (mode_ == Mode::kAlways ? "\n" : kEraseLine);
  mode_ = Mode::kNever;
  is_drawn_ = false;
}

}  // namespace puzzlemill::cli
