#include "io/launcher.hpp"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

constexpr const char* kShell = "/bin/sh";

/// Starts a shell in a process group of its own, with the usual signals. Returns an errno.
int spawn_shell(Launcher::Command& command, std::array<int, 3> standard_files, pid_t& child) {
  std::string name = "sh";
  std::vector<char*> words = {name.data()};
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int at = 0; at < 3; ++at) posix_spawn_file_actions_adddup2(&actions, standard_files[at], at);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawn(&child, kShell, &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Launcher::Launcher(std::vector<Command> commands) : commands_(std::move(commands)) {
  std::array<int, 2> ends{};
  const pid_t parent = getpid();
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0) copy_ = fork();
  if (copy_ < 0) throw Error::from_errno(kShell, "start it");
  socket_ = ends[copy_ == 0 ? 1 : 0];
  close(ends[copy_ == 0 ? 0 : 1]);
  if (copy_ == 0) serve(parent);
}

Launcher::~Launcher() {
  close(socket_);
  waitpid(copy_, nullptr, 0);
}

Launcher::Outcome Launcher::run(std::size_t command, std::string_view input, const Limits& limits,
                                Buffer& output) {
  for (TemporaryFile* file : {&input_, &output_, &errors_}) file->clear();
  input_.append(input);
  lseek(input_.descriptor(), 0, SEEK_SET);
  const Request request = {command, limits};
  Outcome outcome;
  if (send(socket_, &request, sizeof request, MSG_NOSIGNAL) < 0 ||
      recv(socket_, &outcome, sizeof outcome, 0) <= 0)
    throw Error(kShell, "the process that runs it was killed");
  if (outcome.ending == Outcome::kNotStarted)
    throw Error::from_errno(kShell, "start it", outcome.number);
  output_.read(0, std::min(output_.size(), limits.output_bytes), output);
  return outcome;
}

std::string Launcher::last_words() const {
  constexpr std::uint64_t kEnough = 4096;
  Buffer tail;
  errors_.read(std::max(errors_.size(), kEnough) - kEnough, kEnough, tail);
  std::string last;
  for_each_line(tail.view(), [&](std::string_view line) {
    if (line.find_first_not_of(" \t") != kNowhere) last = line;
  });
  return last;
}

void Launcher::serve(pid_t parent) {
  // Ctrl-C must not end this before it has ended a program. The parent's death sends SIGTERM.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  for (Request request{}; getppid() == parent && recv(socket_, &request, sizeof request, 0) > 0;) {
    const Outcome outcome = launch(request);
    send(socket_, &outcome, sizeof outcome, MSG_NOSIGNAL);
  }
  _exit(0);
}

Launcher::Outcome Launcher::launch(const Request& request) {
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  if (const int error =
          spawn_shell(commands_[request.command],
                      {input_.descriptor(), output_.descriptor(), errors_.descriptor()}, child))
    return {Outcome::kNotStarted, error};
  Outcome outcome = {await(child, request.limits)};
  outcome.took = std::chrono::steady_clock::now() - start;
  kill(-child, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  if (outcome.ending == Outcome::kExited && WIFSIGNALED(status))
    outcome.ending = Outcome::kSignalled;
  outcome.number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  outcome.peak_bytes = std::uint64_t{1024} * usage.ru_maxrss;
  return outcome;
}

/// Leaves the child to be reaped, so that its group's number cannot go to another.
Launcher::Outcome::Ending Launcher::await(pid_t child, const Limits& limits) const {
  constexpr timespec kTick = {0, 20'000'000};
  const auto deadline = std::chrono::steady_clock::now() + limits.time;
  sigset_t awaited;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGCHLD);
  sigaddset(&awaited, SIGTERM);
  for (;;) {
    siginfo_t ended{};
    waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (output_.size() + errors_.size() > limits.output_bytes) return Outcome::kWroteTooMuch;
    if (ended.si_pid == child) return Outcome::kExited;
    if (std::chrono::steady_clock::now() > deadline) return Outcome::kTimedOut;
    if (sigtimedwait(&awaited, nullptr, &kTick) == SIGTERM) {
      kill(-child, SIGKILL);
      _exit(0);
    }
  }
}

}  // namespace puzzlemill::io
