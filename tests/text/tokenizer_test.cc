#include <gmock/gmock.h>
#include <unicode/unistr.h>

#include "base/unicode.h"
#include "conll/reader.h"
#include "conll/tokens.h"
#include "conll/writer.h"
#include "support/parsers.h"
#include "support/support.h"
#include "text/stages.h"

namespace arcwise {
namespace {

using testing::HasSubstr;

ParserModel TrainOn(std::span<const Sentence> sentences, const std::string& tagger = "perceptron") {
  return TrainParser(SpecNamed("transition,epochs=1"), sentences, {.pipeline = {true, tagger}});
}

ParserModel SamplePipeline() {
  return TrainOn(ReadTreebank({{SamplePath("train")}}).sentences, "hmm");
}

// Trains on copies of sentences that are written as "token|token token=word+word".
Annotator Taught(const std::vector<std::string_view>& lines) {
  std::string text;
  for (const std::string_view line : lines) {
    int id = 0;
    for (std::string_view rest = line; !rest.empty();) {
      std::string_view words = rest.substr(0, rest.find_first_of("| "));
      const bool is_glued = rest.substr(words.size()).starts_with('|');
      rest.remove_prefix(std::min(words.size() + 1, rest.size()));
      std::string form(TakeUntil(words, '='));
      std::ranges::replace(form, '~', ' ');
      const std::vector<std::string_view> parts = Split(words, "+");
      const auto row = [&](std::string_view cell, std::string_view misc) {
        ++id;
        text += Concat(id, "\t", cell, "\t_\tX\t_\t_\t", id - 1, "\tdep\t_\t", misc, "\n");
      };
      const std::string_view misc = is_glued ? "SpaceAfter=No" : "_";
      if (parts.empty()) {
        row(form, misc);
        continue;
      }
      text +=
          Concat(id + 1, "-", id + parts.size(), "\t", form, "\t_\t_\t_\t_\t_\t_\t_\t", misc, "\n");
      for (const std::string_view part : parts) row(part, "_");
    }
    text += "\n";
  }
  return Annotator(TrainOn(ReadConllu(text + text + text + text), "hmm"));
}

// The words with bars between, and a line for each sentence.
std::string WordsOf(const std::vector<Sentence>& sentences) {
  std::string text;
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) text += Concat(word.form, "|");
    text.back() = '\n';
  }
  return text;
}

std::optional<std::string> MiscValue(const Word& token, std::string_view name) {
  for (std::string_view item : Split(token.misc, "|")) {
    if (TakeUntil(item, '=') == name) return std::string(item);
  }
  return std::nullopt;
}

std::string Unescaped(const std::string& spaces) {
  icu::UnicodeString text = icu::UnicodeString::fromUTF8(spaces);
  std::string bytes;
  return text.findAndReplace(u"\\s", u" ").unescape().toUTF8String(bytes);
}

// Also checks each token's offsets.
std::string Rebuilt(const std::vector<Sentence>& sentences) {
  std::string text;
  size_t offset = 0;
  const auto append = [&](std::string_view more) {
    text += more;
    return offset += CountCharacters(more);
  };
  for (const Sentence& sentence : sentences) {
    for (const SurfaceToken& token : TokensOf(sentence)) {
      const Word& cells = *token.cells;
      const size_t start = append(Unescaped(MiscValue(cells, "SpacesBefore").value_or("")));
      EXPECT_EQ(MiscValue(cells, "TokenRange"), Concat(start, ":", append(cells.form)));
      append(Unescaped(
          MiscValue(cells, "SpacesAfter").value_or(MiscValue(cells, "SpaceAfter") ? "" : " ")));
    }
  }
  return text;
}

std::string RandomText(int parts, Random& random) {
  const std::vector<std::string_view> choices = Split(
      " / / "
      "/\n/\n/\r\n/\t/\u00A0/\u2028/\uFEFF/\x01/././?/,/\"/'/\u2019/(/)/|/\\/_/#/@/-/:/=/The/Dr/"
      "a/cat/n't/'s/www/12/\u0301/\u200D/\u0600/\U0001F469/\U0001F1F8/\u4E2D/\u3002/\u0E01/\u0130",
      "/");
  std::string text = "x";
  for (int i = 0; i < parts; ++i) {
    text.insert(random.Chance(0.02F) ? 0 : text.size(), choices[random.Below(std::ssize(choices))]);
  }
  return text;
}

TEST(Pieces, KeepAddressesNumbersAndClustersWhole) {
  std::vector<Token> pieces;
  PieceFinder().Find(
      "(https://a.org/b_(c)?d=1), x.y_@a.org. $1,250.75 cafe\u0301s "
      "🇸🇪🇳🇴👩‍👩‍👧 "
      "中文",
      pieces);
  std::vector<std::string_view> texts;
  texts.reserve(pieces.size());
  for (const Token& piece : pieces) texts.push_back(piece.text);
  EXPECT_EQ(Join(texts, " "),
            "( https://a.org/b_(c)?d=1 ) , x.y_@a.org . $ 1,250.75 cafe\u0301s 🇸🇪 🇳🇴 "
            "👩‍👩‍👧 "
            "中 文");
}

TEST(Tokenizer, LearnsOtherWaysOfWriting) {
  Annotator chinese = Taught({"我们|喜欢|猫|。|", "他们|学习|中文|。|", "猫|喜欢|他们|。|"});
  EXPECT_EQ(WordsOf(chinese.Tokenize("他们喜欢中文。我们学习。")),
            "他们|喜欢|中文|。\n我们|学习|。\n");

  Annotator vietnamese = Taught({"sinh~viên trả~lời tôi .", "tôi là sinh~viên ."});
  EXPECT_EQ(WordsOf(vietnamese.Tokenize("tôi trả lời sinh viên. sinh\nviên")),
            "tôi|trả lời|sinh viên|.\nsinh|viên\n");

  Annotator french = Taught(
      {"Il vient du=de+le nord|.", "Du=De+le sud vient l'|eau|.", "Il vient du=de+le sud|."});
  EXPECT_EQ(WordsOf(french.Tokenize("Du nord vient l\u2019eau. Il vient DU sud.")),
            "De|le|nord|vient|l\u2019|eau|.\nIl|vient|DE|LE|sud|.\n");
}

TEST(Tokenizer, SplitsNewTokensAtEitherEndAndWithin) {
  Annotator annotator =
      Taught({"walbayt=wa+l+bayt kabir .", "walkitab=wa+l+kitab jadid .", "waqalam=wa+qalam bayt .",
              "baytuhu=baytu+hu qalam .", "kitabuhu=kitabu+hu sakan .",
              "wasakanuhu=wa+sakanu+hu kitab .", "lbab=l+bab madina .", "wanahr=wa+nahr shams ."});
  EXPECT_EQ(WordsOf(annotator.Tokenize("Walmadina qalamuhu washamsuhu dar")),
            "Wa|l|madina|qalamu|hu|wa|shamsu|hu|dar\n");
}

TEST(Tokenizer, RestoresLettersThatAJoinChanged) {
  Annotator tamil = Taught(
      {"நாடாக=நாட்+ஆக அது .", "வீடாக=வீட்+ஆக இது .", "படமாக=படம்+ஆக மரம் .", "ஆயிரமாக=ஆயிரம்+ஆக கடல் ."});
  EXPECT_EQ(WordsOf(tamil.Tokenize("மரமாக")), "மரம்|ஆக\n");
}

TEST(Tokenizer, RebuildsRandomTextExactlyInEveryMode) {
  Annotator annotator(SamplePipeline());
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const std::string text = RandomText(round < 3 ? 40000 : random.Below(40), random);
    const TextOptions options = {.mode = static_cast<TextMode>(round % 3), .offsets = true};
    ASSERT_EQ(Rebuilt(annotator.Tokenize(text, options)), text);
  }
}

TEST(Tokenizer, BoundsTokensAndSentencesOnAnyText) {
  Annotator annotator(SamplePipeline());
  for (const std::string_view unit :
       {"a", "word ", "\u0301", "\U0001F1F8", "a.", "1,", "a@", "www.", "don't "}) {
    std::string text;
    while (text.size() < 80000) text += unit;
    const std::vector<Sentence> sentences = annotator.Tokenize(text, {.offsets = true});
    EXPECT_TRUE(Rebuilt(sentences) == text) << unit;
    for (const Sentence& sentence : sentences) {
      ASSERT_LE(sentence.length(), kLongestRawSentence) << unit;
      for (const Word& word : sentence.words) ASSERT_LE(word.form.size(), kLongestToken) << unit;
    }
  }
  EXPECT_THAT(ErrorOf([&] { annotator.Tokenize("a\n" + std::string(2 * kLongestSpace, ' ')); }),
              HasSubstr("white space in a row"));
  EXPECT_THAT(ErrorOf([&] { annotator.Tokenize("One.\nTw\xF6."); }),
              HasSubstr("<text>:2: found bytes"));
}

TEST(PassageCutter, CutsAtTheSamePlacesHoweverTheTextArrives) {
  TokenizerTables tables;
  tables.abbreviations.Set(Hash("dr"), 0);
  const auto cut = [&](std::string_view text, size_t step) {
    PassageCutter cutter(tables, TextMode::kRaw);
    std::vector<std::string> passages;
    while (!text.empty()) {
      cutter.Append([&](std::string& pending) { pending += text.substr(0, step); });
      text.remove_prefix(std::min(step, text.size()));
      using enum PassageCutter::Rest;
      while (const std::optional<Chunk> chunk = cutter.Take(text.empty() ? kEnded : kComing)) {
        size_t start = 0;
        for (const auto& [end, starts_paragraph, document] : chunk->passages) {
          passages.push_back(
              Concat(starts_paragraph ? "P" : "-", chunk->text.substr(start, end - start)));
          start = end;
        }
      }
    }
    return passages;
  };
  EXPECT_THAT(cut("Ask Dr.\nJ.\nVale.\"\nTitle\n \nEnd.\n\n", 1),
              testing::ElementsAre("-Ask Dr.\nJ.\nVale.\"\n", "-Title\n \n", "PEnd.\n\n"));
  Random random(1);
  const std::string text =
      RandomText(5000, random) + std::string(70000, 'a') + RandomText(500, random);
  for (const size_t step : {3, 100, 4096}) EXPECT_TRUE(cut(text, step) == cut(text, text.size()));
}

// A checksum stops accidents only, so these files have a right one.
TEST(Pipeline, RefusesOrSurvivesAnyDamagedStage) {
  const Treebank treebank = ReadTreebank({{SamplePath("dev")}});
  Random random(1);
  for (const char* tagger : {"perceptron", "hmm"}) {
    const Archive whole = TrainOn(treebank.sentences, tagger).archive();
    int refused = 0;
    for (const auto& [damaged_key, original] : whole.entries()) {
      if (!damaged_key.starts_with(TextStages::kPrefix) || original.empty()) continue;
      for (int round = 0; round < 6; ++round) {
        std::string damaged(round == 0 ? original.substr(0, original.size() / 2) : original);
        for (int i = 0; i < round; ++i)
          damaged[random.Below(std::ssize(damaged))] = static_cast<char>(random.Next());
        ArchiveWriter writer;
        for (const auto& [key, value] : whole.entries())
          writer.PutText(key, key == damaged_key ? damaged : value);
        std::optional<Annotator> annotator;
        const std::string error =
            ErrorOf([&] { annotator.emplace(ParserModel(LoadModel(std::move(writer).Finish()))); });
        if (!annotator) {
          EXPECT_THAT(error, testing::ContainsRegex("the model is (corrupted|too new)"))
              << damaged_key;
          ++refused;
          continue;
        }
        std::vector<Sentence> sentences = annotator->Tokenize("Ann's cats don't swim. It's wet.");
        annotator->Parse(sentences);
        std::string output;
        WriteSentences(sentences, output);
        EXPECT_EQ(WordsOf(ReadConllu(output)), WordsOf(sentences)) << damaged_key;
      }
    }
    EXPECT_GT(refused, 20);
  }
}

}  // namespace
}  // namespace arcwise
