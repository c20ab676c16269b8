#include "dependency/annotator.h"

#include <algorithm>

#include "absl/cleanup/cleanup.h"
#include "base/error.h"
#include "brackets/phrases.h"
#include "conll/old_tree.h"
#include "text/stages.h"

namespace arcwise {
namespace {

// Enough to fill vector lanes with sentences, and few enough to leave the cache to the model.
constexpr int kWordsAtOnce = 3000;

}  // namespace

Annotator::Annotator(ParserModel model)
    : model_(std::move(model)),
      tag_check_(model_.scheme(), model_.parser().needs(),
                 model_.is_pipeline() && model_.stages().tagger),
      parser_(model_.parser().NewWorker()) {
  if (!model_.is_pipeline()) return;
  if (model_.stages().tagger) tagger_ = model_.stages().tagger->NewWorker();
  if (!model_.scheme().has_phrases())
    lemmatizer_ = std::make_unique<Lemmatizer::Worker>(model_.stages().lemmatizer);
}

void Annotator::Parse(std::span<Sentence> sentences) {
  Annotate(sentences, [](Parser::Worker& parser, std::span<Sentence> run) { parser.Parse(run); });
  if (!model_.scheme().has_phrases()) return;
  for (Sentence& sentence : sentences) RestorePhrases(sentence);
}

void Annotator::RestorePhrases(Sentence& sentence) {
  if (!model_.scheme().has_phrases() || sentence.words.empty()) return;
  if (!sentence.has_phrases) {
    const bool is_parsed = !tag_check_.LacksTags(sentence);
    SetPhrases(is_parsed ? phrase_builder_.Build(sentence) : std::vector<Phrase>(),
               model_.scheme().wrapper(), sentence);
  }
  for (Word& word : sentence.words) {
    word.head = kNoHead;
    word.deprel = kBlank;
  }
}

void Annotator::Annotate(std::span<Sentence> sentences, const Step& parse) {
  const absl::Cleanup restore = [&] { canonicalizer_.Undo(); };
  const bool reads_feats = model_.parser().reads_feats() || model_.is_pipeline();
  std::vector<Sentence*> untagged;
  for (Sentence& sentence : sentences) {
    if (sentence.words.empty() || tag_check_.LacksTags(sentence)) continue;
    model_.scheme().Normalize(sentence, canonicalizer_, reads_feats);
    RemoveOldTree(sentence);
    if (model_.is_pipeline() && LacksUpos(sentence)) untagged.push_back(&sentence);
  }
  // Lemmas follow from tags, so they come after the parser where that is what tags.
  const auto lemmatize = [&] {
    if (!lemmatizer_) return;
    for (Sentence* sentence : untagged) lemmatizer_->Fill(*sentence);
  };
  if (tagger_) {
    tagger_->Fill(untagged);
    lemmatize();
  }
  ParseTagged(sentences, parse);
  if (!tagger_) lemmatize();
}

void Annotator::ParseTagged(std::span<Sentence> sentences, const Step& parse) {
  size_t first = 0;
  int words = 0;
  const auto parse_up_to = [&](size_t end) {
    if (first < end) parse(*parser_, sentences.subspan(first, end - first));
    first = end;
    words = 0;
  };
  for (size_t i = 0; i < sentences.size(); ++i) {
    if (!sentences[i].words.empty() && !tag_check_.LacksTags(sentences[i])) {
      words += sentences[i].length();
      if (words >= kWordsAtOnce) parse_up_to(i + 1);
      continue;
    }
    parse_up_to(i);
    ++first;
  }
  parse_up_to(sentences.size());
}

std::vector<Sentence> Annotator::Tokenize(std::string text, const TextOptions& options) {
  PassageCutter cutter(model_.stages().tokenizer.tables(), options.mode);
  cutter.Start("<text>");
  cutter.Append([&](std::string& pending) { pending = std::move(text); });
  std::vector<Sentence> sentences;
  while (std::optional<Chunk> chunk = cutter.Take(PassageCutter::Rest::kEnded)) {
    std::vector<Sentence> more =
        ReadSentences(Tokenize(std::move(*chunk), options)->ToBlock(std::ssize(sentences) + 1));
    std::move(more.begin(), more.end(), std::back_inserter(sentences));
  }
  return sentences;
}

std::unique_ptr<TokenizedChunk> Annotator::Tokenize(Chunk chunk, const TextOptions& options,
                                                    Skipped* skipped) {
  const Tokenizer& tokenizer = model_.stages().tokenizer;
  if (!tokenizer_)
    tokenizer_ =
        std::make_unique<Tokenizer::Worker>(tokenizer, model_.scheme().reads_canonical_text());
  return std::make_unique<TokenizedChunk>(std::move(chunk), options, *tokenizer_, skipped);
}

void RemoveTags(std::span<Sentence> sentences) {
  for (Sentence& sentence : sentences) {
    for (Word& word : sentence.words) word.lemma = word.upos = word.xpos = word.feats = kBlank;
  }
}

}  // namespace arcwise
