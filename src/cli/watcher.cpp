#include "cli/watcher.hpp"

#include <poll.h>
#include <unistd.h>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <system_error>

namespace puzzlemill::cli {
namespace {

constexpr char kFinished = 0;
std::atomic<int> mailbox = -1;

void post(int signal) {
  const int saved = errno;
  const auto byte = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t written = write(mailbox, &byte, 1);
  errno = saved;
}

}  // namespace

Watcher::Watcher(std::function<void()> on_tick, std::function<void()> on_signal)
    : on_tick_(std::move(on_tick)), on_signal_(std::move(on_signal)) {
  if (pipe(pipe_.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot watch for signals");
  mailbox = pipe_[1];
  try {
    thread_ = std::thread([this] { watch(); });
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start a thread; see ulimit -u and ulimit -v");
  }
  struct sigaction posting {};
  posting.sa_handler = post;
  posting.sa_flags = SA_RESTART;
  for (std::size_t at = 0; at < kSignals.size(); ++at) {
    sigaction(kSignals[at], nullptr, &earlier_[at]);
    // nohup, and a script's background jobs, ignore a signal on purpose.
    if (earlier_[at].sa_handler != SIG_IGN) sigaction(kSignals[at], &posting, nullptr);
  }
  // Threads started from here on inherit this, so only the watcher is ever interrupted.
  sigset_t blocked;
  sigemptyset(&blocked);
  for (const int signal : kSignals) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, &earlier_mask_);
}

Watcher::~Watcher() {
  for (std::size_t at = 0; at < kSignals.size(); ++at)
    sigaction(kSignals[at], &earlier_[at], nullptr);
  pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr);
  post(kFinished);
  thread_.join();
  for (const int end : pipe_) close(end);
}

void Watcher::watch() const {
  constexpr int kTickMilliseconds = 200;
  pollfd wanted = {pipe_[0], POLLIN, 0};
  char signal = kFinished;
  while (poll(&wanted, 1, kTickMilliseconds) <= 0 || read(pipe_[0], &signal, 1) != 1) on_tick_();
  if (signal == kFinished) return;
  // Standard error may be a pipe that nobody reads, or whose reader got the signal too.
  std::signal(SIGPIPE, SIG_IGN);
  const auto die = [signal] {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  };
  try {
    std::thread([die] {
      std::this_thread::sleep_for(std::chrono::milliseconds(850));
      die();
    }).detach();
  } catch (const std::system_error&) {
    alarm(1);  // Without a thread to spare, this ends it.
  }
  on_signal_();
  die();
}

}  // namespace puzzlemill::cli
