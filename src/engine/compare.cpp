#include "engine/compare.hpp"

#include "engine/job_loader.hpp"
#include "jobs/kinds/word_search.hpp"

namespace puzzlemill::engine {

PuzzleSet collect_puzzles(const Input& input, const Settings& settings) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  JobFeed feed({&input, 1});
  JobLoader loader(settings);
  wordsearch::Encoder encoder(settings.dictionary.get());
  PuzzleSet set;
  std::size_t bytes = 0;
  for (JobItems items; feed.next(items, 1);) {
    loader.import(items);
    for (std::size_t index = 0; index < items.count; ++index) {
      if (bytes > kMostBytes) {
        set.is_whole = false;
        return set;
      }
      jobs::Job& job = loader.load(items, index);
      const auto* word_search = dynamic_cast<const jobs::WordSearchHandler*>(job.handler);
      timing::StoredPuzzle stored;
      // Checking also cuts the rows as their language does.
      if (!job.problem && word_search != nullptr) job.problem = job.handler->check();
      if (!job.problem && word_search != nullptr)
        job.problem = encoder.encode(word_search->request, stored.encoded);
      job.count_in(set.tally);
      if (job.problem || word_search == nullptr || !stored.encoded.fits_a_board ||
          word_search->request.options.bent)
        continue;
      stored.line = job.line;
      stored.wanted = wanted_for(word_search->request);
      stored.wanted.missing_words = false;  // Listing those is no part of a search.
      bytes += stored.bytes();
      set.puzzles.push_back(std::move(stored));
    }
  }
  return set;
}

}  // namespace puzzlemill::engine
