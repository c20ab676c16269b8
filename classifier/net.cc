#include "classifier/net.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "encoder/encoder.h"
#include "encoder/pretrained/windows.h"
#include "encoder/vectors.h"

namespace arcwise::nn {
namespace {

class TextNet final : public Classifier {
 public:
  TextNet(const Archive& archive, const TextNetSettings& settings)
      : Classifier(archive),
        archive_(archive),
        settings_(settings),
        encoder_(Encoder::Load(archive, settings, Encoder::Reads::kWordsAlone)),
        output_(archive, "output", settings.activation ? settings.hidden : encoder_->size(),
                labels().size()) {
    if (settings.pool == PoolKind::kAttention)
      attention_.emplace(archive, "attention", encoder_->size(), 1, Bias::kNone);
    if (settings.activation) hidden_.emplace(archive, "hidden", encoder_->size(), settings.hidden);
  }

  Description Describe() const override { return {{{"labels", Join(labels().strings(), ", ")}}}; }
  std::vector<NamedScore> Diagnose(const Examples& gold) const override {
    return {{"loss", Loss(gold.As<LabelledText>())}};
  }
  std::vector<NamedVectors> Embeddings() const override {
    if (settings_.encoder == EncoderKind::kPretrained) return {};
    return {WordVectors(archive_, settings_)};
  }

 private:
  static constexpr size_t kTextsInStep = 32;

  class NetWorker final : public Worker {
   public:
    explicit NetWorker(const TextNet& net)
        : net_(net), encoder_(net.encoder_->NewWorker()), pooling_(net.settings_.pool) {}

    void Score(std::span<const std::string_view> texts, std::span<float> scores) override {
      std::vector<Sentence> sentences;
      std::vector<const Sentence*> by_length;
      sentences.reserve(texts.size());
      for (const std::string_view text : texts)
        by_length.push_back(&sentences.emplace_back(WordsOf(text)));
      std::ranges::sort(by_length, std::greater(), &Sentence::length);
      for (const std::span<const Sentence*> some : by_length | std::views::chunk(kTextsInStep)) {
        const ConstFloats rows = Apply(some);
        for (int i = 0; i < rows.rows; ++i)
          std::ranges::copy(rows[i], &scores[(some[i] - sentences.data()) * rows.columns]);
      }
    }

    Explanation Explain(std::string_view text, int label) override {
      const Sentence whole = WordsOf(text);
      const double lead = LeadOf(whole, label);
      const bool attends = net_.attention_.has_value();
      Explanation explanation = {attends ? "the share of attention on each word"
                                         : "how far the label's score falls without each word",
                                 {}};
      for (int i = 0; i < whole.length(); ++i) {
        explanation.evidence.emplace_back(
            std::string(whole.words[i].form),
            attends ? pooling_.weights()[i] : lead - LeadOf(Without(whole, i), label));
      }
      return explanation;
    }

   private:
    Sentence WordsOf(std::string_view text) {
      return WordsForNet(text, net_.settings_.encoder, splitter_);
    }

    Sentence Without(Sentence sentence, int word) {
      if (sentence.length() == 1) return WordsOf("");
      sentence.words.erase(sentence.words.begin() + word);
      return sentence;
    }

    ConstFloats Apply(std::span<const Sentence* const> sentences) {
      lengths_.assign_range(sentences | std::views::transform(&Sentence::length));
      Linear::Input& words = encoder_->Encode(sentences);
      Floats values =
          pooling_.Forward(words.values(), lengths_,
                           net_.attention_ ? net_.attention_->Apply(words, attention_) : Floats());
      if (net_.hidden_ && net_.settings_.activation) {
        values = net_.hidden_->Apply(values, hidden_);
        Activate(*net_.settings_.activation, values, values);
      }
      return net_.output_.Apply(values, output_);
    }

    // Over the mean of all labels.
    double LeadOf(const Sentence& sentence, int label) {
      const std::span<const float> scores = Apply(std::array{&sentence})[0];
      return scores[label] -
             std::ranges::fold_left(scores, 0.0, std::plus()) / static_cast<double>(scores.size());
    }

    const TextNet& net_;
    WordSplitter splitter_;
    std::unique_ptr<Encoder::Worker> encoder_;
    std::vector<int> lengths_;
    Pooling pooling_;
    Linear::Workspace attention_;
    Linear::Workspace hidden_;
    Linear::Workspace output_;
  };

  std::unique_ptr<Worker> NewWorker() const override { return std::make_unique<NetWorker>(*this); }

  const Archive& archive_;
  const TextNetSettings& settings_;
  std::unique_ptr<const Encoder> encoder_;
  std::optional<Linear> attention_;
  std::optional<Linear> hidden_;
  Linear output_;
};

// A pretrained encoder reads text as it is written. Each run between spaces is one word to it, or
// several if that is long.
std::vector<std::string_view> RunsAtEnds(std::string_view text) {
  constexpr size_t kBytesAtEachEnd = 900;
  std::vector<std::string_view> ends = {text};
  if (text.size() > 2 * kBytesAtEachEnd)
    ends = {Truncate(text, kBytesAtEachEnd),
            text.substr(Truncate(text, text.size() - kBytesAtEachEnd).size())};
  std::vector<std::string_view> runs;
  for (const std::string_view end : ends) {
    for (std::string_view rest : Split(end, " \t\r\n")) {
      for (; !rest.empty(); rest.remove_prefix(runs.back().size()))
        runs.push_back(Truncate(rest, Windows::kLongestWord));
    }
  }
  return runs;
}

std::string WordsAtEnds(std::span<const std::string_view> all) {
  constexpr size_t kWordsAtEachEnd = 200;
  const size_t first = std::min(all.size(), kWordsAtEachEnd);
  const size_t last = std::min(all.size() - first, kWordsAtEachEnd);
  return all.empty() ? "" : Concat(Join(all.first(first), " "), " ", Join(all.last(last), " "));
}

}  // namespace

Sentence WordsForNet(std::string_view text, EncoderKind encoder, WordSplitter& splitter) {
  std::string words = encoder == EncoderKind::kPretrained ? Join(RunsAtEnds(ToCanonical(text)), " ")
                                                          : WordsAtEnds(splitter.Split(text));
  Sentence sentence;
  sentence.words.reserve(std::ranges::count(words, ' ') + 1);
  std::string_view kept = sentence.Keep(words.empty() ? "<empty>" : std::move(words));
  while (!kept.empty()) sentence.words.emplace_back(TakeUntil(kept, ' '));
  return sentence;
}

std::unique_ptr<const Classifier> LoadTextNet(const Archive& archive,
                                              const TextNetSettings& settings) {
  return std::make_unique<TextNet>(archive, settings);
}

}  // namespace arcwise::nn
