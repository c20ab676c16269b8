#include "library/word_rows.h"

#include <ranges>

#include "base/strings.h"
#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/tokens.h"
#include "table/csv.h"

namespace arcwise {

std::string IdOfSentence(const Sentence& sentence) {
  const std::string_view id = CommentOf(sentence, "sent_id");
  return id.empty() ? Concat(sentence.line) : std::string(id);
}

std::string WordRows::Header() const {
  return Concat("doc,sent_id,", has_ranks ? "rank," : "",
                "id,form,lemma,upos,xpos,feats,head,deprel", has_offsets ? ",start,end" : "",
                has_confidence ? ",confidence" : "", "\n");
}

void WordRows::Append(std::span<const Sentence> sentences,
                      std::span<const std::string_view> documents, std::string& text) const {
  const auto add = [&](std::string_view cell) {
    AppendCsvCell(cell == kBlank ? "" : cell, text += ',');
  };
  for (const auto& [sentence, document] : std::views::zip(sentences, documents)) {
    std::string start = Concat(CsvCell(document), ",", CsvCell(IdOfSentence(sentence)), ",");
    if (has_ranks) start += Concat(CommentOf(sentence, kRankComment), ",");
    int id = 0;
    for (const SurfaceToken& token : TokensOf(sentence)) {
      for (const Word& word : token.words) {
        absl::StrAppend(&text, start, ++id, ",");
        AppendCsvCell(word.form, text);
        for (const std::string_view cell : {word.lemma, word.upos, word.xpos, word.feats})
          add(cell);
        add(word.head == kNoHead ? "" : Concat(word.head));
        add(word.deprel);
        if (has_offsets) {
          std::string_view range = MiscValue(*token.cells, "TokenRange=");
          add(TakeUntil(range, ':'));
          add(range);
        }
        if (has_confidence) add(MiscValue(word, kConfidenceItem));
        text += '\n';
      }
    }
  }
}

}  // namespace arcwise
