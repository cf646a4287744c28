#include "native/errors.hpp"

#include <algorithm>
#include <system_error>

#include "io/error.hpp"
#include "native/gil.hpp"
#include "text/printable.hpp"

namespace puzzlemill::python {
namespace {

/// Python picks the subclass, such as FileNotFoundError, by the number.
void set_os_error(int number, const char* message) {
  PyErr_SetObject(PyExc_OSError, py::make_tuple(number, text::printable_lines(message)).ptr());
}

}  // namespace

std::string with_keywords(std::string_view message) {
  std::string changed;
  for (const std::string_view word : split(message, ' ')) {
    std::string name(word);
    if (name.starts_with("--")) {
      name.erase(0, 2);
      std::ranges::replace(name, '-', '_');
      name = name == "field" ? "fields" : name == "number" ? "n" : name;
    }
    changed.append(name) += ' ';
  }
  changed.pop_back();
  return text::printable_lines(changed);
}

void translate(std::exception_ptr failure) {
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const py::builtin_exception&) {
    throw;
  } catch (const io::Error& error) {
    error.number() != 0
        ? set_os_error(error.number(), error.what())
        : PyErr_SetString(PyExc_ValueError, text::printable_lines(error.what()).c_str());
  } catch (const std::system_error& error) {
    set_os_error(error.code().value(), error.what());
  } catch (const std::runtime_error& error) {
    PyErr_SetString(PyExc_ValueError, with_keywords(error.what()).c_str());
  }
}

}  // namespace puzzlemill::python
