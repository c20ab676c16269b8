#include "labelling/two_stage.h"

#include "base/strings.h"
#include "io/text_input.h"

namespace arcwise {
namespace {

FeatureFile EmptyFeatureFile(std::vector<const Notation*> notations) {
  notations.push_back(&LabelNotation());
  notations.push_back(&LoweringNotation());
  return FeatureFile(notations);
}

}  // namespace

FeatureFile FeatureLanguage::Read(const Archive& archive) const {
  FeatureFile features = EmptyFeatureFile(notations);
  features.Read(archive.Text("templates"), Concat(archive.name(), ": the model is corrupted"));
  return features;
}

FeatureFile FeatureLanguage::Read(const Settings& settings) const {
  FeatureFile features = EmptyFeatureFile(notations);
  features.Read(rich, "rich");
  features.Read(LabelTemplates(), "labels");
  const std::string& choice = settings.Text("features");
  if (choice == "classic") features.Read(classic, choice);
  if (settings.NamesFile("features")) features.Read(ReadTextFile(choice), choice);
  return features;
}

class TwoStageParser::TwoStageWorker final : public Worker {
 public:
  explicit TwoStageWorker(const TwoStageParser& parser)
      : scheme_(parser.scheme_),
        words_(parser.classes_, parser.word_needs_),
        head_finder_(parser.head_finder_->NewWorker()) {
    if (parser.labeller_) labeller_.emplace(*parser.labeller_);
  }

  void Parse(std::span<Sentence> sentences) override {
    words_.Fill(sentences);
    const std::span<Tree> trees = head_finder_->FindHeads(sentences, words_);
    if (labeller_) labeller_->Label(words_, trees);
    for (size_t i = 0; i < trees.size(); ++i) scheme_.Annotate(trees[i], sentences[i]);
  }

 private:
  const Scheme& scheme_;
  WordTable words_;
  std::unique_ptr<HeadFinder::Worker> head_finder_;
  std::optional<Labeller::Worker> labeller_;
};

TwoStageParser::TwoStageParser(const Archive& archive, const Settings& settings,
                               const Scheme& scheme, const FeatureFile& features,
                               std::unique_ptr<HeadFinder> head_finder)
    : scheme_(scheme),
      templates_(archive.Text("templates")),
      knows_bare_words_(settings.Float("bare") > 0),
      classes_(WordClasses::Load(archive)),
      head_finder_(std::move(head_finder)) {
  for (const LinearModel* model : head_finder_->models())
    word_needs_ = word_needs_ | model->needs();
  if (settings.IsOn("labels")) {
    word_needs_ = word_needs_ | labeller_.emplace(archive, features, scheme).needs();
  }
}

std::unique_ptr<Parser::Worker> TwoStageParser::NewWorker() const {
  return std::make_unique<TwoStageWorker>(*this);
}

Parser::Needs TwoStageParser::needs() const {
  const bool reads_fine = word_needs_.Has(Attribute::kTag) || word_needs_.Has(Attribute::kMorph);
  if (reads_fine && !knows_bare_words_) return Needs::kFineTags;
  return reads_fine || word_needs_.Has(Attribute::kUpos) ? Needs::kCoarseTags : Needs::kNothing;
}

Parser::Description TwoStageParser::Describe() const {
  size_t features = 0;
  for (const LinearModel* model : head_finder_->models()) features += model->features();
  Description description = {{{"features for heads", Concat(features)}}, std::string(templates_)};
  if (labeller_)
    description.facts.emplace_back("features for labels", Concat(labeller_->features()));
  if (!word_needs_.Has(Attribute::kMorph)) return description;

  std::vector<std::string> refined;
  for (int tag = 0; tag < classes_.coarse_tags.size(); ++tag) {
    const std::vector<std::string>& names = classes_.refinements[tag];
    if (!names.empty()) refined.push_back(Concat(classes_.coarse_tags[tag], "+", Join(names, "+")));
  }
  description.facts.emplace_back("morph", Join(refined, " "));
  description.facts.emplace_back("agreement", Join(classes_.agreements, " "));
  return description;
}

}  // namespace arcwise
