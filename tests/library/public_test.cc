// The library as a program sees it. tests/python goes through every option, but not under the
// sanitizers.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <sstream>
#include <thread>

#include "arcwise/arcwise.h"

namespace {

using arcwise::Model;
using arcwise::Sentence;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string Sample(const std::string& split) {
  return ARCWISE_SAMPLE_FOLDER "/en_sample-ud-" + split + ".conllu";
}

std::string Contents(const std::string& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

std::string Repeat(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

std::string ToConllu(const std::vector<Sentence>& sentences) {
  std::string text;
  for (const Sentence& sentence : sentences) text += sentence.ToConllu();
  return text;
}

struct Stop {};

TEST(Library, ASentenceOutlivesItsModelAndItsText) {
  const Sentence sentence = Model::Load().Parse(std::string("Monsters eat children."))[0];
  std::vector<std::string_view> labels;
  for (const arcwise::Word& word : sentence) labels.push_back(word.deprel);
  EXPECT_THAT(labels, ElementsAre("nsubj", "root", "obj", "punct"));
  EXPECT_EQ(sentence[2].lemma, "child");
  EXPECT_EQ(sentence[2].head, sentence[1].id);
}

TEST(Library, OffsetsCountBytesAndCharacters) {
  const std::string line = "  Zoë 😀 didn't go.\r\n";
  const std::string text = Repeat(line, 2000);
  const std::vector<Sentence> sentences = Model::Load().Parse(text, {arcwise::TextMode::kLines});
  ASSERT_EQ(sentences.size(), 2000);
  for (const Sentence& sentence : sentences) {
    for (const arcwise::Word& word : sentence) {
      const auto [start, end] = word.offsets->bytes;
      ASSERT_EQ(text.substr(start, end - start), word.form);
    }
  }
  EXPECT_EQ(sentences[1][1].offsets->characters, (arcwise::Range{20 + 6, 20 + 7}));
}

TEST(Library, ASentenceSurvivesAsBytes) {
  const Sentence sentence = Model::Load().Parse("We can't go.")[0];
  const std::string bytes = sentence.ToBytes();
  EXPECT_TRUE(std::ranges::equal(Sentence::FromBytes(bytes), sentence));
  EXPECT_THROW(Sentence::FromBytes(bytes.substr(4)), arcwise::Error);
  EXPECT_THROW(Sentence::FromBytes(""), arcwise::Error);
}

// The library has its own copy of the C++ runtime, which must not mix with the caller's.
TEST(Library, APipeWorksInAProgramThatUsesFutures) {
  arcwise::Pipe pipe(Model::Load());
  pipe.Push(std::async(std::launch::async, [] { return std::string("It rains. We stay."); }).get());
  EXPECT_EQ(pipe.Pop().size(), 2);
}

TEST(Library, APipeAnswersInOrderAndGoesOnPastAnError) {
  const Model model = Model::Load();
  const std::vector<arcwise::Input> inputs = {"It rains. We stay.", arcwise::Words{{"It", "rains"}},
                                              arcwise::Conllu{"1\tbroken\n"},
                                              arcwise::Conllu{Contents(Sample("dev"))}, ""};
  arcwise::Pipe pipe(model);
  for (const arcwise::Input& input : inputs) pipe.Push(input);
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (i == 2) {
      EXPECT_THAT([&] { pipe.Pop(); }, ThrowsMessage<arcwise::Error>(HasSubstr("<conllu>:1:")));
    } else {
      EXPECT_EQ(ToConllu(pipe.Pop()), ToConllu(model.Parse(inputs[i])));
    }
  }
  EXPECT_TRUE(pipe.empty());
  EXPECT_THROW(pipe.Pop(), arcwise::Error);
}

TEST(Library, APipeMayBeDroppedWhileItWorks) {
  const Model model = Model::Load();
  {
    arcwise::Pipe pipe(model, {.threads = 2});
    while (!pipe.full()) pipe.Push("The monster ate the children.");
  }
  EXPECT_EQ(model.Parse("It rains.")[0].size(), 3);
}

TEST(Library, ThreadsShareAModel) {
  const Model model = Model::Load();
  const arcwise::Input input = arcwise::Conllu{Contents(Sample("dev"))};
  const std::string expected = ToConllu(model.Parse(input, {.retag = true}));
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread =
        std::jthread([&] { EXPECT_EQ(ToConllu(model.Parse(input, {.retag = true})), expected); });
  }
}

TEST(Library, APollStopsTheWork) {
  const auto stop = [] { throw Stop(); };
  EXPECT_THROW(Model::Load().Parse(Repeat("It rains.\n", 10000), {.poll = stop}), Stop);

  const std::filesystem::path output = testing::TempDir() + "arcwise-stopped.model";
  EXPECT_THROW(arcwise::Train({Sample("train")}, {.output = output, .poll = stop}), Stop);
  EXPECT_FALSE(exists(output));
}

TEST(Library, TrainsParsesAndScores) {
  std::vector<std::string> notes;
  const Model model = arcwise::Train(
      {Sample("train")}, {.settings = {{"epochs", "3"}},
                          .monitor = {.note = [&](const std::string& n) { notes.push_back(n); }}});
  EXPECT_EQ(model.parser(), "transition:fast,epochs=3");
  EXPECT_THAT(notes.back(), HasSubstr("epoch 3/3"));

  const std::string parsed = testing::TempDir() + "arcwise-parsed.conllu";
  Model::FromBytes(std::string(model.bytes())).ParseFiles({Sample("test")}, parsed);
  EXPECT_EQ(Contents(parsed), ToConllu(model.Parse(arcwise::Conllu{Contents(Sample("test"))})));
  EXPECT_GT(arcwise::Evaluate(Sample("test"), parsed).las, 50);
  std::filesystem::remove(parsed);
}

}  // namespace
