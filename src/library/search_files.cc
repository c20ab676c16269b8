#include "library/search_files.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/error.h"
#include "base/printable.h"
#include "base/threads.h"
#include "brackets/writer.h"
#include "conll/documents.h"
#include "conll/surface_text.h"
#include "conll/writer.h"
#include "io/output_file.h"
#include "library/match_cells.h"
#include "library/parts.h"
#include "library/word_rows.h"
#include "report/table.h"
#include "search/matcher.h"
#include "table/csv.h"

namespace arcwise {
namespace {

using FormatKind = v1::MatchFormat::Kind;
using Frequencies = std::map<std::vector<std::string>, int64_t>;

constexpr size_t kMostBytesOfPart = size_t{256} << 20;

// What one part of the input adds to the output.
struct Findings {
  int64_t count = 0;
  std::string text;
  Frequencies frequencies;
};

void AppendCsvRow(std::span<const std::string> cells, std::string& text) {
  for (const std::string& cell : cells) {
    AppendCsvCell(cell, text);
    text += ',';
  }
  text.back() = '\n';
}

// The sentence says which document it is from, as the one that began it may not be written.
void AppendConlluOf(Sentence sentence, std::string_view doc, std::string& text) {
  std::erase_if(sentence.other_lines,
                [](const OtherLine& line) { return DocumentStartedBy(line.text).has_value(); });
  text += NewDocumentLine(doc);
  WriteSentences({&sentence, 1}, text, Layout::Conllu());
}

// Writes the matches of sentences, for one thread.
class MatchWriter {
 public:
  MatchWriter(const search::Pattern& pattern, const v1::MatchFormat& format,
              const MatchCells& cells)
      : matcher_(pattern), format_(format), cells_(cells) {}

  void Add(const Sentence& sentence, std::string_view doc, Findings& findings) {
    const std::span<const search::Matcher::Match> matches = matcher_.Find(sentence);
    findings.count += std::ssize(matches);
    if (matches.empty() || format_.kind == FormatKind::kCount) return;
    if (format_.kind == FormatKind::kConllu) return AppendConlluOf(sentence, doc, findings.text);
    if (format_.kind == FormatKind::kBrackets) return WriteBrackets({&sentence, 1}, findings.text);
    for (const std::span<const int> match : matches) {
      if (findings.text.size() > kMostBytesOfPart)
        Fail(sentence.Place(),
             ": found over 256 MB of matches in a few sentences, which is the limit; narrow the "
             "pattern, or use --count");
      const std::vector<MatchCells::Span> shown = SpansOf(match.subspan(match.size() > 1 ? 1 : 0));
      if (format_.frequencies) {
        ++findings.frequencies[cells_.Of(sentence, shown)];
      } else if (format_.kind == FormatKind::kCsv) {
        AppendCsvRow(cells_.Row(doc, sentence, shown), findings.text);
      } else {
        findings.text += Concat(Printable(doc), ":", Printable(IdOfSentence(sentence)), ": ",
                                Highlighted(sentence, SpansOf(match)));
        for (const auto& [name, cell] : std::views::zip(cells_.names(), cells_.Of(sentence, shown)))
          findings.text += Concat("\t", name, "=", Printable(cell));
        findings.text += '\n';
      }
    }
  }

 private:
  std::vector<MatchCells::Span> SpansOf(std::span<const int> nodes) const {
    std::vector<MatchCells::Span> spans(nodes.size());
    for (auto [span, node] : std::views::zip(spans, nodes)) {
      if (node != search::kNoNode) span = {matcher_.tree()[node].start, matcher_.tree()[node].end};
    }
    return spans;
  }

  std::string Highlighted(const Sentence& sentence, std::span<const MatchCells::Span> nodes) const {
    return SurfaceTextOf(sentence, 0, sentence.length(),
                         [&](std::span<const int> words, std::string& piece) {
                           piece = Printable(piece);
                           const auto overlaps = [&](MatchCells::Span node) {
                             return node.start <= words.back() && words.front() < node.end;
                           };
                           if (format_.colour && std::ranges::any_of(nodes, overlaps))
                             piece = Concat("\x1b[1;31m", piece, "\x1b[0m");
                         });
  }

  search::Matcher matcher_;
  const v1::MatchFormat& format_;
  const MatchCells& cells_;
};

std::string FrequencyTable(const Frequencies& frequencies, const MatchCells& cells, bool is_csv) {
  Table table = {.notes = {}, .columns = {{"count", "count"}}, .rows = {}};
  for (const std::string& name : cells.names()) table.columns.push_back({name, name});
  for (const auto& [shown, count] : frequencies) {
    std::vector<Table::Cell>& row = table.rows.emplace_back(1, count);
    for (const std::string& cell : shown) row.emplace_back(is_csv ? cell : Printable(cell));
  }
  std::ranges::stable_sort(table.rows, std::greater(),
                           [](const auto& row) { return std::get<int64_t>(row[0]); });
  return is_csv ? table.ToCsv() : table.ToText();
}

void CheckFormat(const search::Pattern& pattern, const v1::MatchFormat& format) {
  if (format.frequencies && format.kind != FormatKind::kText && format.kind != FormatKind::kCsv)
    FailUsage("--frequencies are written as text or CSV; leave out the other format");
  if (format.kind == (pattern.is_for_phrases ? FormatKind::kConllu : FormatKind::kBrackets))
    FailUsage("the trees of this pattern are written with --format ",
              pattern.is_for_phrases ? "brackets" : "conllu");
}

}  // namespace

SearchedFiles::SearchedFiles(const std::vector<std::filesystem::path>& inputs,
                             const v1::SearchOptions& options)
    : options_(options),
      sources_(SourcesOf(inputs, options.files, options.parsing.mode, Sources::Hint::kNone)) {
  CheckThreads(options.parsing.threads);
  if (sources_.kind == Sources::Kind::kTrees) return;
  model_ = options.model ? *options.model : v1::Model::Load();
  model_->parts().Check(options.parsing);
}

void SearchedFiles::Run(const FileStream::Render& render) const {
  FileStream{model(),
             sources_,
             options_.files,
             options_.parsing,
             FileStream::Documents::kAlways,
             options_.files.offsets}
      .Run(render, "left out");
}

std::optional<Model> SearchedFiles::core_model() const {
  return model_.transform([](const v1::Model& model) { return model.parts().model; });
}

int64_t WriteMatchesOf(const search::Pattern& pattern, const v1::MatchFormat& format,
                       const SearchedFiles& files, const std::string& output) {
  CheckFormat(pattern, format);
  const MatchCells cells(pattern, format.show);
  files.CheckOutput(output);
  OutputFile file(output);

  // Its text is the header, which waits for the first part in case that is refused.
  Findings all;
  if (format.kind == FormatKind::kCsv && !format.frequencies)
    AppendCsvRow(cells.Columns(), all.text);
  files.Run([&](std::span<const Sentence> sentences,
                std::span<const std::string_view> documents) -> Stream::Delivery {
    MatchWriter writer(pattern, format, cells);
    Findings findings;
    for (const auto& [sentence, doc] : std::views::zip(sentences, documents)) {
      if (!sentence.words.empty()) writer.Add(sentence, doc, findings);
    }
    return [&, findings = std::move(findings)] {
      all.count += findings.count;
      for (const auto& [shown, count] : findings.frequencies) all.frequencies[shown] += count;
      if (!all.text.empty()) file.Write(std::exchange(all.text, ""));
      file.Write(findings.text);
    };
  });
  if (format.frequencies)
    all.text = FrequencyTable(all.frequencies, cells, format.kind == FormatKind::kCsv);
  file.Commit(format.kind == FormatKind::kCount ? Concat(all.count, "\n") : all.text);
  return all.count;
}

}  // namespace arcwise
