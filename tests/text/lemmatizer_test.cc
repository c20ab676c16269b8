#include <gtest/gtest.h>

#include <ranges>

#include "base/random.h"
#include "base/strings.h"
#include "conll/reader.h"
#include "support/support.h"
#include "text/lemmatizing/lemmatizer.h"
#include "text/lemmatizing/lemmatizer_trainer.h"

namespace arcwise {
namespace {

// The words are written as form/UPOS/lemma.
Sentence SentenceOf(std::string_view line) {
  Sentence sentence;
  for (std::string_view rest : Split(line, " ")) {
    Word& word = sentence.words.emplace_back();
    word.form = TakeUntil(rest, '/');
    word.upos = TakeUntil(rest, '/');
    if (!rest.empty()) word.lemma = rest;
  }
  return sentence;
}

std::string LemmasAfter(const std::vector<std::string_view>& training, std::string_view line) {
  const auto sentences =
      training | std::views::transform(SentenceOf) | std::ranges::to<std::vector>();
  ArchiveWriter writer;
  TrainLemmatizer({sentences}, writer);
  const Lemmatizer lemmatizer(std::move(writer).Finish());
  Sentence sentence = SentenceOf(line);
  Lemmatizer::Worker(lemmatizer).Fill(sentence);
  return Join(sentence.words | std::views::transform(&Word::lemma), " ");
}

TEST(Lemmatizer, RemembersExceptionsAndGeneralizesEndings) {
  EXPECT_EQ(
      LemmasAfter({"cats/N/cat dogs/N/dog hens/N/hen mice/N/mouse cities/N/city ladies/N/lady",
                   "saw/V/see saw/N/saw Rats/N/rat Owls/N/owl oslo/P/Oslo rome/P/Rome"},
                  "Émus/N ponies/N Mice/N saw/V saw/N åre/P s/N cats/N/given"),
      "ému pony mouse see saw Åre s given");
}

TEST(Lemmatizer, PrefersAKnownWord) {
  EXPECT_EQ(
      LemmasAfter({"voted/V/vote vote/V/vote baked/V/bake bake/V/bake tuned/V/tune tune/V/tune",
                   "waited/V/wait wait/V/wait looked/V/look look/V/look joined/V/join join/V/join",
                   "smile/V/smile sail/V/sail nodded/V/nod hugged/V/hug"},
                  "smiled/V sailed/V"),
      "smile sail");
}

TEST(Lemmatizer, ChangesPrefixesAndInnerLetters) {
  EXPECT_EQ(
      LemmasAfter({"gemacht/V/machen gesagt/V/sagen gekauft/V/kaufen Männer/N/Mann Wälder/N/Wald"},
                  "gelernt/V Länder/N"),
      "lernen Land");
}

TEST(Lemmatizer, FollowsTheLanguageInCaseAndApostrophes) {
  EXPECT_EQ(LemmasAfter({"Işık/N/ışık İlk/N/ilk Ev/N/ev istanbul/P/İstanbul ankara/P/Ankara"},
                        "Irmak/N İnsan/N izmir/P"),
            "ırmak insan İzmir");
  EXPECT_EQ(LemmasAfter({"Ice/N/ice Ink/N/ink"}, "Iron/N"), "iron");
  EXPECT_EQ(LemmasAfter({"м'яч/N/м\u2019яч дім/N/дім"}, "сім'я/N"), "сім\u2019я");
}

TEST(Lemmatizer, LetsTheNeighboursChooseAmongKnownLemmas) {
  std::vector<std::string_view> training(10, "he/P/he 's/A/be here/X/here");
  training.resize(15, "he/P/he 's/A/have got/V/get");
  EXPECT_EQ(LemmasAfter(training, "'s/A got/V 's/A here/X"), "have get be here");
}

TEST(LemmaRule, GivesTheLemmaThatItWasMadeFrom) {
  const std::vector<std::string_view> letters = Split("a a b e ü Ü A ı I İ i '", " ");
  Random random(1);
  const auto random_word = [&] {
    std::string word;
    for (int i = random.Below(7); i >= 0; --i) word += letters[random.Below(std::ssize(letters))];
    return word;
  };
  for (int round = 0; round < 5000; ++round) {
    const Orthography orthography = {.has_dotless_i = round % 2 == 0};
    const std::string form = random_word();
    const std::string lemma = random_word();
    std::string buffer;
    std::string given;
    const LemmaRule rule = LemmaRule::FromName(LemmaRule::Between(form, lemma, orthography).Name());
    ASSERT_TRUE(rule.Apply(form, orthography.Lowercase(form, buffer), orthography, given))
        << form << " " << lemma;
    ASSERT_EQ(given, lemma) << form;
  }
}

}  // namespace
}  // namespace arcwise
