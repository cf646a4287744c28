#include "formats/flags.hpp"

#include "base/usage_error.hpp"
#include "jobs/handlers.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

TEST(Flags, ARowOfEachTypeBecomesAFlagThatSetsItsDefault) {
  enum class Mood : std::uint8_t { kCalm, kWild };
  constexpr std::array<std::string_view, 2> kMoods = {"calm", "wild"};
  bool is_loud = false;
  std::uint64_t turns = 0;
  Mood mood = Mood::kCalm;
  PaddedText motto;
  wordsearch::DirectionSet ways = 0;
  const std::vector<jobs::Field> fields = {{"very_loud", &is_loud, "help"},
                                           {"turns", jobs::field::Number{&turns, 9}, "help"},
                                           {"mood", jobs::field::Choice(&mood, kMoods), "help"},
                                           {"motto", &motto, "help"},
                                           {"ways", jobs::field::Directions{&ways}, "help"}};
  EXPECT_EQ(join(fields, " ",
                 [](const jobs::Field& field) {
                   const formats::Flag flag = formats::flag_of(field);
                   return concat(flag.name, '=', flag.value);
                 }),
            "--very-loud= --turns=N --mood=NAME --motto=TEXT --ways=LIST");

  jobs::Settings settings;
  const std::array typed = {"", "7", "wild", "é", "e, S"};
  for (std::size_t at = 0; at < fields.size(); ++at)
    settings.defaults[concat(fields[at].name)] = formats::read_flag(fields[at], typed[at]);
  const jobs::Defaults defaults(fields, settings);
  defaults.apply();
  EXPECT_EQ(concat(is_loud, turns, mood == Mood::kWild, motto, ways), "true7trueé5");

  for (const auto& [at, bad] : {std::pair(1, "10"), {2, "mild"}, {3, "\xFF"}, {4, "up"}})
    EXPECT_THROW(formats::read_flag(fields[at], bad), UsageError) << bad;
}

}  // namespace
}  // namespace puzzlemill::test
