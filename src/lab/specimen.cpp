#include "lab/specimen.hpp"

#include "jobs/answerer.hpp"

namespace puzzlemill::lab {
namespace {

using wordsearch::WordSet;

struct Shelf {
  std::vector<Specimen> specimens;
  std::size_t bytes = 0;
  std::uint64_t line = 0;
};

/// Keeps each puzzle instead of searching it.
class Recorder final : public wordsearch::Strategy {
 public:
  explicit Recorder(Shelf& shelf) : shelf_(shelf) {}

  void search(const wordsearch::Puzzle& puzzle, wordsearch::Matches& matches) override {
    constexpr std::size_t kOverhead = 2048;
    shelf_.specimens.push_back(
        {shelf_.line, puzzle.board, keep(puzzle.words), puzzle.allowed(), matches.wanted()});
    shelf_.bytes += kOverhead + static_cast<std::size_t>(puzzle.board.shape().size());
  }

 private:
  std::shared_ptr<const WordSet> keep(const WordSet& words) {
    if (words.is_shared()) return {std::shared_ptr<void>(), &words};
    auto copy = std::make_shared<WordSet>();
    for (wordsearch::WordIndex word = 0; word < words.size(); ++word) {
      copy->add(wordsearch::as_text(words[word]));
    }
    shelf_.bytes += 4 * words.letter_count();
    return copy;
  }

  Shelf& shelf_;
};

}  // namespace

Collection collect(io::JobReader& reader, std::string_view file, const jobs::Settings& settings) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  Shelf shelf;
  jobs::Settings recording = settings;
  recording.make_strategy = [&] { return std::make_unique<Recorder>(shelf); };
  jobs::Answerer answerer(recording);
  Collection collection;
  Buffer unused;
  for (io::Batch batch; reader.next(batch, 1); unused.clear()) {
    if (shelf.bytes > kMostBytes) {
      collection.is_whole = false;
      break;
    }
    shelf.line = batch.records[0].line;
    answerer.answer(batch, 0, {file}, unused, collection.tally);
  }
  collection.specimens = std::move(shelf.specimens);
  return collection;
}

}  // namespace puzzlemill::lab
