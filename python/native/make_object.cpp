#include "native/make_object.hpp"

#include <array>
#include <cstring>

#include "base/bytes16.hpp"
#include "base/random.hpp"

namespace puzzlemill::python {
namespace {

py::object make_text(PaddedText text) {
  const auto size = static_cast<Py_ssize_t>(text.size());
  const bool is_short_ascii =
      text.size() <= count_before(where(load<Bytes16>(text.data()) >= 0x80));
  if (!is_short_ascii || size < 2) return checked(PyUnicode_DecodeUTF8(text.data(), size, nullptr));
  py::object made = checked(PyUnicode_New(size, 127));
  std::memcpy(PyUnicode_1BYTE_DATA(made.ptr()), text.data(), text.size());
  return made;
}

/// Results repeat a few names, each of which is made and hashed only once. The GIL guards them.
py::object make_name(PaddedText name) {
  struct Known {
    Halves bytes;
    PyObject* text;
  };
  static std::array<Known, 256> known = {};
  if (name.size() >= sizeof(Bytes16)) return make_text(name);
  Bytes16 key = load<Bytes16>(name.data()) & first_bytes(name.size());
  key[sizeof key - 1] = static_cast<std::uint8_t>(name.size());
  const auto bytes = std::bit_cast<Halves>(key);
  Known& slot = known[(bytes[0] + bytes[1]) * kGoldenStep >> 56];
  if (slot.text == nullptr || slot.bytes[0] != bytes[0] || slot.bytes[1] != bytes[1]) {
    PyObject* const made = make_text(name).release().ptr();
    Py_XDECREF(std::exchange(slot, {bytes, made}).text);
  }
  return py::reinterpret_borrow<py::object>(slot.text);
}

py::object make_list(engine::Value array) {
  py::object list = checked(PyList_New(static_cast<Py_ssize_t>(array.array().size())));
  Py_ssize_t at = 0;
  for (const engine::Value item : array.array())
    PyList_SET_ITEM(list.ptr(), at++, make_object(item).release().ptr());
  return list;
}

py::object make_dict(engine::Value object) {
  py::object dict = checked(PyDict_New());
  object.for_each_key([&](const auto& member) {
    if (PyDict_SetItem(dict.ptr(), make_name(member.name).ptr(), make_object(member.value).ptr()) !=
        0)
      throw py::error_already_set();
  });
  return dict;
}

}  // namespace

py::object make_object(engine::Value value) {
  if (const auto integer = value.integer()) return checked(PyLong_FromLongLong(*integer));
  if (value.is_string())
    return value.string().size() <= 2 ? make_name(value.string()) : make_text(value.string());
  if (value.is_array()) return make_list(value);
  if (value.is_object()) return make_dict(value);
  if (const auto flag = value.boolean()) return py::bool_(*flag);
  if (const auto natural = value.natural()) return checked(PyLong_FromUnsignedLongLong(*natural));
  if (const auto fraction = value.fraction()) return checked(PyFloat_FromDouble(*fraction));
  if (value.is_null()) return py::none();
  return py::module_::import("json").attr("loads")(std::string(value.text()));
}

}  // namespace puzzlemill::python
