#include "engine/make.hpp"

#include "engine/copy_feed.hpp"
#include "engine/list_worker.hpp"
#include "importers/list_file.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {

std::vector<Input> list_files(std::span<const std::string> paths, const ListSettings& settings,
                              const Notify& notify) {
  std::vector<Input> inputs = Input::puzzle_files(paths, notify);
  for (Input& input : inputs) {
    const importers::ListFile file = {
        input.name, input.path == "-" || !input.size, settings.lists_in,
        settings.defaults.recipe.title.has_value(),
        [notify, name = text::printable(input.name)](std::string_view notice) {
          notify(fmt::format("{}: {}", name, notice));
        }};
    input.is_puzzle_file = false;
    input.open = [file, open = std::move(input.open),
                  is_in_folder = input.is_in_folder](const std::atomic<bool>& stop) {
      try {
        return importers::open_lists(io::decoded(open(stop), file.name), file);
      } catch (const io::Error& error) {
        if (!is_in_folder || stop) throw;
        return importers::no_lists(error.cause());
      }
    };
  }
  return inputs;
}

void tell_of_list_files(std::span<const std::string> paths, const ListSettings& settings,
                        const Notify& notify) {
  const std::atomic<bool> never = false;
  for (const Input& input : list_files(paths, settings, notify)) {
    if (input.size && input.path != "-") input.open(never);
  }
}

void make_puzzles(std::span<const Input> inputs, const ListSettings& settings,
                  const Target& target) {
  JobFeed lists(inputs);
  CopyFeed copies(lists, settings.copies);
  const bool has_rejects = target.plan.rejects != nullptr;
  pipeline::run(copies, {[&] { return make_list_worker(settings, std::nullopt, has_rejects); }},
                target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
