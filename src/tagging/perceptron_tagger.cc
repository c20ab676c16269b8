#include "tagging/perceptron_tagger.h"

#include <algorithm>
#include <numeric>

#include "base/strings.h"
#include "tagging/pass_decoder.h"

namespace arcwise {

class PerceptronTagger::PassWorker final : public Worker {
 public:
  explicit PassWorker(const PerceptronTagger& tagger)
      : tagger_(tagger),
        passes_(tagger.passes_),
        words_(no_classes_, tagger.categories_.needs() | tagger.category_pairs_.needs() |
                                tagger.whole_tags_.needs() | tagger.tag_pairs_.needs()),
        first_(passes_.categories, CategoryNotations(), tagger.categories_, tagger.category_pairs_),
        second_(passes_.tags, TagNotations(), tagger.whole_tags_, tagger.tag_pairs_),
        all_categories_(passes_.categories.choices.size()) {
    std::iota(all_categories_.begin(), all_categories_.end(), 0);
  }

  void Fill(Sentence& sentence) override {
    words_.Fill({&sentence, 1});
    features_.Index(sentence, tagger_.ambiguities_);

    options_.assign(sentence.length(), all_categories_);
    KeepOptions(sentence, [&](int category, const Word& word) {
      const std::vector<int>& tags = passes_.tags_of_category[category];
      return std::any_of(tags.begin(), tags.end(),
                         [&](int tag) { return tagger_.tags_[tag].Fits(word); });
    });
    const std::span<const int> categories = first_.Decode(words_, features_, options_);

    features_.SetCategories(categories);
    for (int i = 0; i < sentence.length(); ++i)
      options_[i] = passes_.tags_of_category[categories[i]];
    KeepOptions(sentence, [&](int tag, const Word& word) { return tagger_.tags_[tag].Fits(word); });
    const std::span<const int> tags = second_.Decode(words_, features_, options_);
    for (int i = 0; i < sentence.length(); ++i) tagger_.tags_[tags[i]].Fill(sentence.words[i]);
  }

 private:
  // Narrows the options of each word that was given some tags to those that fit, if any do.
  template <typename Fits>
  void KeepOptions(const Sentence& sentence, Fits fits) {
    for (int i = 0; i < sentence.length(); ++i) {
      const Word& word = sentence.words[i];
      if (Tag::Of(word).IsBlank()) continue;
      kept_.resize(std::max(kept_.size(), options_.size()));
      kept_[i].assign(options_[i].begin(), options_[i].end());
      std::erase_if(kept_[i], [&](int option) { return !fits(option, word); });
      if (!kept_[i].empty()) options_[i] = kept_[i];
    }
  }

  const PerceptronTagger& tagger_;
  const Passes& passes_;
  WordClasses no_classes_;
  WordTable words_;
  WordFeatures features_;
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
      passes_(tags_),
      ambiguities_(archive, kAmbiguitiesKey),
      templates_(ReadTaggerTemplates(archive.Text(kTemplatesKey),
                                     Concat(archive.name(), ": the model is corrupted"))),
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
