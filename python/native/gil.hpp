#pragma once

#include <pybind11/pybind11.h>
#include <unistd.h>

namespace puzzlemill::python {

namespace py = pybind11;

/// Calls into Python. While the interpreter shuts down, it ends a daemon thread by unwinding its
/// stack, whose destructors would then run without the GIL. Such a thread sleeps here instead.
template <class Call>
auto call_or_sleep(Call call) noexcept {
  try {
    return call();
  } catch (...) {
    for (;;) pause();
  }
}

/// Lets other threads run while it lives. The thread need not hold the GIL, or be Python's.
class WithoutGil {
 public:
  WithoutGil() : state_(PyGILState_Check() != 0 ? PyEval_SaveThread() : nullptr) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    if (state_ != nullptr) call_or_sleep([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

/// Holds the GIL while it lives, on any thread.
class WithGil {
 public:
  WithGil() : state_(call_or_sleep(PyGILState_Ensure)) {}
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_;
};

/// Takes over a new reference, or throws the exception that a null stands for.
inline py::object checked(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

}  // namespace puzzlemill::python
