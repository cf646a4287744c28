#include "native/read_object.hpp"

#include "base/limits.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::python {
namespace {

using engine::MemberFilter;
using engine::Node;

py::object owned(py::handle object) { return py::reinterpret_borrow<py::object>(object); }

/// It gives none for a text with a lone surrogate.
std::optional<std::string_view> utf8_of(py::handle text) {
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes != nullptr) return std::string_view(bytes, static_cast<std::size_t>(size));
  if (PyErr_ExceptionMatches(PyExc_UnicodeError) == 0) throw py::error_already_set();
  PyErr_Clear();
  return std::nullopt;
}

/// The order of a set's texts differs from one process to the next.
py::object in_order(py::handle set) {
  const auto builtins = py::module_::import("builtins");
  return builtins.attr("sorted")(set, py::arg("key") = builtins.attr("str"));
}

class ObjectReader {
 public:
  ObjectReader(engine::ValueStore& store, bool takes_iterators)
      : store_(store),
        most_bytes_(store.bytes() + limits::kJobBytes),
        takes_iterators_(takes_iterators) {}

  void add_job(py::handle job, const MemberFilter* filter) {
    if (PyDict_Check(job.ptr())) return add_dict(job, filter, 0);
    if (py::hasattr(job, "_asdict")) return add_dict(py::dict(job.attr("_asdict")()), filter, 0);
    py::hasattr(job, "keys") ? add_dict(py::dict(owned(job)), filter, 0) : add(job, 0);
  }

  Problem problem;

 private:
  bool has_room_for(std::size_t bytes) {
    if (store_.bytes() + bytes > most_bytes_) [[unlikely]] {
      if (!problem) problem = too_large("the job is longer than 64 MiB");
    }
    return !problem;
  }

  bool may_open(std::size_t depth) {
    if (depth >= limits::kNesting)
      problem = too_large("the job is nested more than {} deep", limits::kNesting);
    return has_room_for(0);
  }

  void add(py::handle object, std::size_t depth) {
    PyObject* const raw = object.ptr();
    if (PyUnicode_Check(raw)) return add_text(object);
    if (raw == Py_None) return store_.add_null();
    if (PyBool_Check(raw)) return store_.add_boolean(raw == Py_True);
    if (PyLong_Check(raw)) return add_integer(object);
    if (PyFloat_Check(raw)) return store_.add_fraction(PyFloat_AS_DOUBLE(raw));
    if (!may_open(depth)) return;
    // From here on the objects' own code may run, and drop the reference that this was read
    // through.
    const py::object held = owned(object);
    if (PyList_CheckExact(raw) || PyTuple_CheckExact(raw)) return add_list(held, depth);
    PyDict_Check(raw) ? add_dict(held, nullptr, depth) : add_other(held, depth);
  }

  void add_text(py::handle text, Node::Kind kind = Node::kString) {
    const auto utf8 = utf8_of(text);
    if (!utf8) [[unlikely]] {
      const py::bytes bytes =
          checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "backslashreplace"));
      if (takes_half_characters_) return add_text(py::str(std::string(bytes)), kind);
      problem = Problem(Code::kBadEncoding, "the text {} has a lone surrogate",
                        text::quoted(std::string(bytes)));
    } else if (has_room_for(utf8->size())) {
      store_.add_text(*utf8, kind);
    }
  }

  void add_integer(py::handle number) {
    int overflow = 0;
    const long long value = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    if (overflow == 0) return store_.add_integer(value);
    PyObject* const digits = PyNumber_ToBase(number.ptr(), 10);
    if (digits == nullptr && PyErr_ExceptionMatches(PyExc_ValueError) != 0) {
      PyErr_Clear();
      problem = too_large("a number has more digits than Python writes");
      return;
    }
    const py::object text = checked(digits);
    const auto natural = parse_whole_number(*utf8_of(text));
    natural ? store_.add_natural(*natural) : add_text(text, Node::kWideNumber);
  }

  void add_list(py::handle list, std::size_t depth) {
    const std::size_t place = store_.open();
    Py_ssize_t count = 0;
    for (; count < PySequence_Fast_GET_SIZE(list.ptr()) && !problem; ++count) {
      PyObject* const item = PySequence_Fast_GET_ITEM(list.ptr(), count);
      PyUnicode_Check(item) ? add_text(item) : add(item, depth + 1);
    }
    store_.close(place, Node::kArray, static_cast<std::size_t>(count));
  }

  void add_items(py::handle iterable, std::size_t depth) {
    const std::size_t place = store_.open();
    std::size_t count = 0;
    for (const py::handle item : iterable) {
      add(item, depth + 1);
      ++count;
      if (!has_room_for(0)) break;
    }
    store_.close(place, Node::kArray, count);
  }

  void add_dict(py::handle dict, const MemberFilter* filter, std::size_t depth) {
    using Use = MemberFilter::Use;
    const std::size_t place = store_.open();
    PyObject* key = nullptr;
    PyObject* member = nullptr;
    for (Py_ssize_t at = 0; !problem && PyDict_Next(dict.ptr(), &at, &key, &member) != 0;) {
      const py::object value = owned(member);
      const py::str name(owned(key));
      const auto utf8 = depth == 0 ? utf8_of(name) : std::nullopt;
      // A response never fails its job, though a model may stop within a character.
      if (depth == 0) takes_half_characters_ = utf8 == "response";
      const Use use = utf8 && filter != nullptr ? filter->use_of(*utf8) : Use::kValue;
      if (use == Use::kNone) continue;
      add_text(name);
      if (!problem)
        use == Use::kValue || value.is_none() ? add(value, depth + 1) : store_.add_boolean(true);
    }
    store_.close(place, Node::kObject);
  }

  /// What NumPy, pandas, Arrow and the standard library have in the place of JSON's values.
  void add_other(const py::object& object, std::size_t depth) {
    PyObject* const raw = object.ptr();
    if (PyBytes_Check(raw)) {
      const std::string_view bytes(PyBytes_AS_STRING(raw),
                                   static_cast<std::size_t>(PyBytes_GET_SIZE(raw)));
      if (!has_room_for(bytes.size())) return;
      return text::is_valid_utf8(bytes) ? store_.add_text(bytes)
                                        : store_.add_text(text::printable(bytes), Node::kForeign);
    }
    const std::string_view type = Py_TYPE(raw)->tp_name;
    if (type.ends_with("NAType") || type.ends_with("NaTType")) return store_.add_null();
    if (type == "UUID") return add_text(py::str(object));
    if (py::hasattr(object, "columns")) {
      problem = bad_field("a field cannot be a table; give its rows as lists, or one column");
      return;
    }
    if (PyType_Check(raw)) return add_text(py::str(object), Node::kForeign);
    for (const char* method : {"tolist", "to_list", "as_py"}) {
      if (py::hasattr(object, method)) return add(object.attr(method)(), depth + 1);
    }
    if (PyAnySet_Check(raw)) return add_list(in_order(object), depth);
    if (py::hasattr(object, "keys")) return add_dict(py::dict(object), nullptr, depth);
    if (PyIter_Check(raw) != 0 ? takes_iterators_
                               : py::hasattr(object, "__iter__") && py::hasattr(object, "__len__"))
      return add_items(object, depth);
    add_text(py::str(py::hasattr(object, "isoformat") ? object.attr("isoformat")() : object),
             Node::kForeign);
  }

  engine::ValueStore& store_;
  std::size_t most_bytes_;
  bool takes_iterators_;
  bool takes_half_characters_ = false;
};

}  // namespace

Problem read_job(py::handle job, const MemberFilter* filter, engine::ValueStore& store) {
  ObjectReader reader(store, filter == nullptr);
  reader.add_job(job, filter);
  return std::move(reader.problem);
}

}  // namespace puzzlemill::python
