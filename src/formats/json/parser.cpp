#include "formats/json/parser.hpp"

#include <simdjson.h>

#include <utility>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "formats/json/syntax.hpp"

// simdjson's DOM copies every string, and a puzzle is little else. Its On-Demand parser lets a
// string stay in the text. That one checks only what is read, so everything is read here, into
// nodes.
namespace puzzlemill::json {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(Buffer::kSlack >= simdjson::SIMDJSON_PADDING);
static_assert(simdjson::SIMDJSON_PADDING >= PaddedText::kSlack);

Node string_node(const char* text, std::size_t size) {
  return {.text = text, .size = static_cast<std::uint32_t>(size), .kind = Node::kString};
}

// Clang 16 cannot name a member of the union within a template.
Node integer_node(std::int64_t integer) {
  return {.integer = integer, .size = 0, .kind = Node::kInteger};
}
Node boolean_node() { return {.boolean = false, .size = 0, .kind = Node::kBoolean}; }
Node head_node(Node::Kind kind, const Node* end, std::uint32_t items) {
  return {.end = end, .size = items, .kind = kind};
}

/// Whether the value is a number, but not one that fits 64 signed bits. simdjson's get_number() is
/// no use: it misreads fractions of more than 19 digits.
bool read_other_number(ondemand::value& value, Node& node) {
  node = Node{.natural = 0, .size = 0, .kind = Node::kLargeNatural};
  if (value.get_uint64().get(node.natural) == simdjson::SUCCESS) return true;
  node = Node{.fraction = 0, .size = 0, .kind = Node::kFraction};
  return value.raw_json_token().find_first_of(".eE") != std::string_view::npos &&
         value.get_double().get(node.fraction) == simdjson::SUCCESS;
}

Node wide_number_node(std::string_view token) {
  const std::size_t size = token.find_last_not_of(" \t\r\n") + 1;
  return {
      .text = token.data(), .size = static_cast<std::uint32_t>(size), .kind = Node::kWideNumber};
}

/// Each function writes a value's nodes and returns their end, or null if something is wrong.
/// `levels` is how many more arrays and objects may lie within each other.
template <bool HasEscapes, bool IsKnownValid = false>
struct NodeReader {
  [[gnu::always_inline]] static Node* read(ondemand::value& value, Node* to, std::size_t levels) {
    std::string_view token = value.raw_json_token();
    if (*token.data() != '"') {
      std::int64_t integer = 0;
      if (*token.data() > '9' || value.get_int64().get(integer) != simdjson::SUCCESS)
        return read_other(value, to, levels);
      *to = integer_node(integer);
      return to + 1;
    }
    if constexpr (HasEscapes) {
      if (value.get_string().get(token) != simdjson::SUCCESS) return nullptr;
      *to = string_node(token.data(), token.size());
    } else {
      if (value.get_raw_json_string().error() != simdjson::SUCCESS) return nullptr;
      // The token ends with any blanks after it.
      while (token.back() != '"') token.remove_suffix(1);
      *to = string_node(token.data() + 1, token.size() - 2);
    }
    return to + 1;
  }

  [[gnu::noinline, gnu::flatten]] static Node* read_other(ondemand::value& value,
                                                          Node* __restrict to, std::size_t levels) {
    const char first = *value.raw_json_token().data();
    if (first == '[') return levels == 0 ? nullptr : read_array(value, to, levels - 1);
    if (first == '{') return levels == 0 ? nullptr : read_object(value, to, levels - 1);
    bool is_sound = false;
    if (first == 'n') {
      to->kind = Node::kNull;
      if (value.is_null().get(is_sound) != simdjson::SUCCESS) return nullptr;
    } else if (first == 't' || first == 'f') {
      *to = boolean_node();
      is_sound = value.get_bool().get(to->boolean) == simdjson::SUCCESS;
    } else {
      const std::string_view token = value.raw_json_token();
      is_sound = read_other_number(value, *to);
      if (IsKnownValid && !std::exchange(is_sound, true)) *to = wide_number_node(token);
    }
    return is_sound ? to + 1 : nullptr;
  }

  /// Takes an array's items for as long as they are strings with no blank after them. A loop that
  /// calls nothing can keep the parser's place in a register.
  static Node* read_strings(ondemand::array_iterator& at, const ondemand::array_iterator& end,
                            Node* __restrict to) {
    for (; at != end; ++at) {
      ondemand::value item;
      if ((*at).get(item) != simdjson::SUCCESS) break;
      const std::string_view token = item.raw_json_token();
      if (*token.data() != '"' || token.back() != '"' ||
          item.get_raw_json_string().error() != simdjson::SUCCESS)
        break;
      *to++ = string_node(token.data() + 1, token.size() - 2);
    }
    return to;
  }

  static Node* read_array(ondemand::value& value, Node* head, std::size_t levels) {
    ondemand::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS) return nullptr;
    Node* to = head + 1;
    ondemand::array_iterator at;
    ondemand::array_iterator end;
    if (array.begin().get(at) != simdjson::SUCCESS || array.end().get(end) != simdjson::SUCCESS)
      return nullptr;
    if constexpr (!HasEscapes) to = read_strings(at, end, to);
    auto count = static_cast<std::uint32_t>(to - head - 1);
    for (; at != end; ++at) {
      ondemand::value item;
      if ((*at).get(item) != simdjson::SUCCESS) return nullptr;
      to = read(item, to, levels);
      if (to == nullptr) return nullptr;
      ++count;
    }
    *head = head_node(Node::kArray, to, count);
    return to;
  }

  static Node* read_object(ondemand::value& value, Node* head, std::size_t levels) {
    ondemand::object object;
    if (value.get_object().get(object) != simdjson::SUCCESS) return nullptr;
    Node* to = head + 1;
    for (auto result : object) {
      ondemand::field field;
      if (std::move(result).get(field) != simdjson::SUCCESS || !read_name(field, *to))
        return nullptr;
      to = read(field.value(), to + 1, levels);
      if (to == nullptr) return nullptr;
    }
    *head = head_node(Node::kObject, to, 0);
    return to;
  }

  static bool read_name(ondemand::field& field, Node& node) {
    if constexpr (HasEscapes) {
      std::string_view name;
      if (field.unescaped_key().get(name) != simdjson::SUCCESS) return false;
      node = string_node(name.data(), name.size());
    } else {
      const char* const name = field.key().raw();
      std::size_t size = 0;
      while (name[size] != '"') size += count_before(where(load<Bytes16>(name + size) == '"'));
      node = string_node(name, size);
    }
    return true;
  }
};

}  // namespace

struct Parser::Memory {
  ondemand::parser parser;
  std::unique_ptr<Node[]> nodes;
  std::size_t node_count = 0;
  Buffer list;  ///< A valid text in brackets, which make a document of any value.
};

Parser::Parser() : memory_(std::make_unique<Memory>()) {}
Parser::~Parser() = default;

Problem Parser::parse(std::string_view text, Value& root) {
  if (!read_nodes(text, limits::kNesting, false)) [[unlikely]] {
    return look_again(text, root);
  }
  root = Value(memory_->nodes.get());
  return {};
}

/// It takes only an array or an object.
bool Parser::read_nodes(std::string_view text, std::size_t levels, bool is_known_valid) {
  // With any other end, On-Demand could go on reading what happens to follow the text.
  const std::size_t last = text.find_last_not_of(" \t\r\n");
  if (last == std::string_view::npos || (text[last] != '}' && text[last] != ']')) return false;
  Memory& memory = *memory_;
  // A value takes a byte and a separator, unless it is still open. Only the nodes in use take
  // memory.
  if (const std::size_t most = text.size() / 2 + levels + 2; most > memory.node_count) {
    memory.nodes = std::make_unique_for_overwrite<Node[]>(most);
    memory.node_count = most;
  }
  ondemand::document document;
  ondemand::value root;
  if (memory.parser.iterate(text, text.size() + Buffer::kSlack).get(document) !=
          simdjson::SUCCESS ||
      document.get_value().get(root) != simdjson::SUCCESS)
    return false;
  const auto read = is_known_valid                              ? NodeReader<true, true>::read_other
                    : text.find('\\') == std::string_view::npos ? NodeReader<false>::read_other
                                                                : NodeReader<true>::read_other;
  return read(root, memory.nodes.get(), levels) != nullptr &&
         document.current_location().error() == simdjson::OUT_OF_BOUNDS;
}

Problem Parser::look_again(std::string_view text, Value& root) {
  if (auto problem = check_syntax(text)) return problem;
  Buffer& list = memory_->list;
  list.clear();
  list.print('[', text, ']');
  if (!read_nodes(list.view(), limits::kNesting + 1, true))
    return too_large("there is not enough memory to parse the job");
  root = Value(memory_->nodes.get() + 1);
  return {};
}

}  // namespace puzzlemill::json
