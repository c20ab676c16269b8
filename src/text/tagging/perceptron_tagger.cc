#include "text/tagging/perceptron_tagger.h"

#include <algorithm>
#include <numeric>

#include "base/strings.h"
#include "text/tagging/pass_decoder.h"

namespace arcwise {

class PerceptronTagger::PassWorker final : public Worker {
 public:
  explicit PassWorker(const PerceptronTagger& tagger)
      : tagger_(tagger),
        passes_(tagger.passes_),
        table_(tagger.categories_.needs() | tagger.category_pairs_.needs() |
               tagger.whole_tags_.needs() | tagger.tag_pairs_.needs()),
        first_(passes_.categories, CategoryNotations(), tagger.categories_, tagger.category_pairs_),
        second_(passes_.tags, TagNotations(), tagger.whole_tags_, tagger.tag_pairs_),
        all_categories_(passes_.categories.choices.size()) {
    std::iota(all_categories_.begin(), all_categories_.end(), 0);
  }

  void Fill(std::span<Sentence* const> sentences) override {
    Clear();
    for (Sentence* sentence : sentences) {
      Add(*sentence);
      if (words_.size() >= kWordsAtOnce) TagAll();
    }
    TagAll();
  }

  std::vector<Trellis> Explain(Sentence& sentence) override {
    Clear();
    Add(sentence);
    TagAll();
    const auto category_name = [&](int category) { return passes_.category_names[category]; };
    const auto tag_name = [&](int tag) { return tagger_.tags_[tag].Shown(); };
    return {{"first pass, categories", first_.Describe(category_name)},
            {"second pass, whole tags", second_.Describe(tag_name)}};
  }

 private:
  // Enough to fill vector lanes, and few enough to leave the cache to the weights.
  static constexpr size_t kWordsAtOnce = 150;

  struct OpenWord {
    Word* word;
    const TagDictionary::Entry* entry;  // Null if it may have any tag.
    bool has_tags;
  };

  void Clear() {
    table_.Clear();
    features_.Clear();
    words_.clear();
  }

  void Add(Sentence& sentence) {
    spellings_.clear();
    for (Word& word : sentence.words) {
      const bool has_tags = !Tag::Of(word).IsBlank();
      const TagDictionary::Entry* entry = has_tags ? nullptr : tagger_.dictionary_.Find(word.form);
      words_.push_back({&word, entry, has_tags});
      spellings_.push_back(entry != nullptr
                               ? entry->spelling
                               : Spelling::Of(word.form, tagger_.ambiguities_, buffer_));
    }
    features_.Add(table_.Add(sentence, false), spellings_);
  }

  void TagAll() {
    options_.clear();
    for (const OpenWord& open : words_) {
      options_.emplace_back(open.entry != nullptr ? open.entry->categories : all_categories_);
    }
    KeepOptions([&](int category, const Word& word) {
      const std::vector<int>& tags = passes_.tags_of_category[category];
      return std::ranges::any_of(tags, [&](int tag) { return tagger_.tags_[tag].Fits(word); });
    });
    const std::span<const int> categories = first_.Decode(table_, features_, options_);

    features_.SetCategories(categories);
    for (size_t i = 0; i < words_.size(); ++i) {
      options_[i] = words_[i].entry != nullptr ? words_[i].entry->TagsOf(categories[i])
                                               : passes_.tags_of_category[categories[i]];
    }
    KeepOptions([&](int tag, const Word& word) { return tagger_.tags_[tag].Fits(word); });
    const std::span<const int> tags = second_.Decode(table_, features_, options_);
    for (size_t i = 0; i < words_.size(); ++i) tagger_.tags_[tags[i]].Fill(*words_[i].word);
    Clear();
  }

  // Narrows the options of each word that was given some tags to those that fit, if any do.
  template <typename Fits>
  void KeepOptions(Fits fits) {
    for (size_t i = 0; i < words_.size(); ++i) {
      if (!words_[i].has_tags) continue;
      kept_.resize(std::max(kept_.size(), words_.size()));
      kept_[i].assign(options_[i].begin(), options_[i].end());
      std::erase_if(kept_[i], [&](int option) { return !fits(option, *words_[i].word); });
      if (!kept_[i].empty()) options_[i] = kept_[i];
    }
  }

  const PerceptronTagger& tagger_;
  const Passes& passes_;
  WordTable table_;
  WordFeatures features_;
  std::vector<OpenWord> words_;
  std::vector<Spelling> spellings_;
  std::string buffer_;
  PassDecoder first_;
  PassDecoder second_;
  std::vector<int> all_categories_;
  std::vector<std::span<const int>> options_;
  std::vector<std::vector<int>> kept_;
};

std::string PerceptronTagger::WeightsKey(const Notation& notation) {
  return Concat("text/tagger/weights/", notation.section);
}

PerceptronTagger::PerceptronTagger(const Archive& archive)
    : tags_(archive),
      passes_(tags_, &archive),
      ambiguities_(archive, kAmbiguitiesKey),
      dictionary_(archive, passes_, ambiguities_),
      templates_(ReadTaggerTemplates(archive.Text(kTemplatesKey), archive.CorruptionMessage())),
      categories_(LoadModel(archive, CategoryNotations().words, passes_.categories.columns)),
      category_pairs_(LoadModel(archive, CategoryNotations().pairs, 1)),
      whole_tags_(LoadModel(archive, TagNotations().words, passes_.tags.columns)),
      tag_pairs_(LoadModel(archive, TagNotations().pairs, 1)) {}

LinearModel PerceptronTagger::LoadModel(const Archive& archive, const Notation& notation,
                                        int columns) const {
  return {templates_[notation], columns, archive, WeightsKey(notation)};
}

std::unique_ptr<Tagger::Worker> PerceptronTagger::NewWorker() const {
  return std::make_unique<PassWorker>(*this);
}

}  // namespace arcwise
