#include "importers/json/sites.hpp"

#include <algorithm>

#include "importers/json/grids.hpp"
#include "importers/lines/tokens.hpp"
#include "importers/lines/vocabulary.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

using json::Member;
using json::Value;

/// How surely a member is the grid.
enum Rank : std::uint8_t { kNo, kByStrings, kByCells, kByName, kByOwnName };

bool names_only_words(std::string_view name) {
  return names_words(name) && !mentions(name, {"search", "grid", "board", "matrix", "puzzle"});
}

bool has_list_of_words(Value object) {
  bool found = false;
  object.for_each_member([&](const Member& member) {
    found = found ||
            (names_words(member.name) && (member.value.is_array() || member.value.is_object()));
  });
  return found;
}

Rank rank_of(const Member& member, Value owner, std::optional<Cells>& rows) {
  const bool may_be_one =
      member.value.is_array() || (member.value.is_string() && member.value.string().size() > 4);
  if (!may_be_one || names_answers(member.name) || names_only_words(member.name)) return kNo;
  const std::string name = ascii_lower_case(member.name);
  const bool is_named = names_a_grid(member.name) &&
                        !mentions(name, {"name", "title", "mask", "color", "type"}) &&
                        !name.ends_with("_id") && !member.name.ends_with("Id");
  rows = grid_in(member.value, owner, is_named);
  const auto has_letters = [](const CellRow& row) { return has_letter(row.letters()); };
  if (!rows) return kNo;
  if (name == "grid" || name == "board" || name == "puzzle") return kByOwnName;
  if (rows->size() < 2 || std::ranges::none_of(*rows, has_letters)) return kNo;
  if (is_named) return kByName;
  if ((*member.value.array().begin()).is_array()) return kByCells;
  return rows->size() > 2 && has_list_of_words(owner) ? kByStrings : kNo;
}

/// Whether they differ in more than case and blanked cells.
bool differ(const Cells& one, const Cells& other) {
  const auto is_within = [](const CellRow& a, const CellRow& b) {
    for (std::size_t col = 0; col < a.size() && a.size() == b.size(); ++col) {
      if (has_letter(a[col]) && has_letter(b[col]) && text::folded(a[col]) != text::folded(b[col]))
        return false;
    }
    return a.size() == b.size();
  };
  return !std::ranges::equal(one, other, is_within);
}

std::size_t count_letters(const Cells& rows) {
  std::size_t count = 0;
  for (const CellRow& row : rows) count += text::folded(row.letters()).size();
  return count;
}

class SiteFinder {
 public:
  std::vector<Site> sites;

  void visit(Value value) {
    if (value.is_object()) return visit_object(value);
    if (!value.is_array()) return;
    const std::size_t first = sites.size();
    for (const Value item : value.array()) visit_neighbour(item);
    drop_if_all_lack_grids(first);
  }

 private:
  /// One puzzle of a bank whose grid is missing or broken must not vanish.
  void visit_neighbour(Value value) {
    const std::size_t before = sites.size();
    visit(value);
    if (sites.size() == before && is_like_a_puzzle(value, 2)) sites.push_back({{{value, ""}}});
  }

  static bool is_like_a_puzzle(Value value, int levels) {
    if (!value.is_object()) return false;
    bool found = has_list_of_words(value);
    value.for_each_member([&](const Member& member) {
      found = found || member.name == "grid" ||
              (levels > 1 && is_like_a_puzzle(member.value, levels - 1));
    });
    return found;
  }

  void drop_if_all_lack_grids(std::size_t first) {
    const auto own = std::span(sites).subspan(first);
    if (std::ranges::none_of(own, [](const Site& site) { return site.rows.has_value(); }))
      sites.resize(first);
  }

  void visit_object(Value object) {
    Site site = {{{object, ""}}};
    Rank best = kNo;
    object.for_each_member([&](const Member& member) {
      std::optional<Cells> rows;
      const Rank rank = rank_of(member, object, rows);
      if (rank == kNo || rank < best) return;
      const bool is_rival = rank == best && member.name != site.holders[0].inner;
      if (is_rival && differ(*rows, *site.rows)) site.rival = member.name;
      if (is_rival && (!site.rival.empty() || count_letters(*rows) <= count_letters(*site.rows)))
        return;
      site = {{{object, member.name}}, std::move(rows)};
      best = rank;
    });
    const std::size_t first = sites.size();
    if (best < kByName) visit_members(object);
    if (best != kNo && sites.size() == first) sites.push_back(std::move(site));
  }

  void visit_members(Value object) {
    const std::size_t first = sites.size();
    std::string_view inner;
    std::vector<Value> without_grid;
    std::size_t holders = 0;
    object.for_each_member([&](const Member& member) {
      const bool is_key =
          names_answers(member.name) && !mentions(member.name, {"result", "output"});
      if ((!member.value.is_object() && !member.value.is_array()) || is_key ||
          names_only_words(member.name))
        return;
      const std::size_t before = sites.size();
      visit(member.value);
      if (sites.size() > before) {
        inner = member.name;
        ++holders;
      } else if (is_like_a_puzzle(member.value, 1)) {
        without_grid.push_back(member.value);
      }
    });
    // Beside a single puzzle, an object with words is a part of it.
    if (holders > 1) {
      for (const Value lacking : without_grid) sites.push_back({{{lacking, ""}}});
    }
    if (sites.size() == first + 1) sites.back().holders.push_back({object, inner});
  }
};

}  // namespace

std::vector<Site> find_sites(Value root) {
  SiteFinder finder;
  finder.visit(root);
  return std::move(finder.sites);
}

}  // namespace puzzlemill::importers
