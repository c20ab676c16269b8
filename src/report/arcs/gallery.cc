#include "report/arcs/gallery.h"

#include <algorithm>

#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "conll/comments.h"
#include "report/arcs/picture.h"
#include "report/assets.h"
#include "report/escape.h"
#include "report/json.h"

namespace arcwise {
namespace {

// Room for nine parsers on 40,000 words. More would make the page slow to open.
constexpr size_t kMostGalleryBytes = 10'000'000;

// Numbers distinct values in the order they come.
template <typename Value>
class Numbering {
 public:
  size_t Of(const Value& value) {
    const auto [entry, is_new] = numbers_.try_emplace(value, values_.size());
    if (is_new) values_.push_back(value);
    return entry->second;
  }

  const std::vector<Value>& values() const { return values_; }

 private:
  std::map<Value, size_t> numbers_;
  std::vector<Value> values_;
};

// One sentence of the gallery.
class GalleryEntry {
 public:
  // The first tree is the gold one.
  GalleryEntry(std::span<const Sentence* const> trees, const Convention& convention)
      : gold_(*trees.front()), convention_(convention) {
    std::vector<Diagram> diagrams;
    diagrams.reserve(trees.size());
    for (const Sentence* tree : trees) diagrams.push_back(DiagramOf(*tree, &gold_, convention));
    pictures_ = AlignedPictures(diagrams);
    for (const Sentence* tree : trees) judgements_.push_back(Judgement(*tree));
  }

  Json Facts(size_t number) const {
    std::vector<std::string> words;
    words.reserve(gold_.words.size());
    for (const Word& word : gold_.words) words.push_back(Printable(word.form));
    return {{"number", number},
            {"id", Printable(CommentOf(gold_, "sent_id"))},
            {"text", Join(words, " ")},
            {"length", words.size()},
            {"trees", judgements_}};
  }

  // The trees share their words and most of their arrows, so these are listed once.
  Json Drawing() const {
    const Picture& any = pictures_.front();
    Json json = {{"width", any.width}, {"rules", Json::array()}};
    for (const auto& [kind, x, y, text] : any.texts) json["texts"].push_back({kind, x, y, text});
    for (const auto& [left, right, y] : any.rules) json["rules"].push_back({left, right, y});
    Numbering<std::tuple<std::string_view, int, int, int, int, int, int, std::string_view>> all;
    for (const Picture& picture : pictures_) {
      std::vector<size_t> arrows;
      arrows.reserve(picture.arrows.size());
      for (const auto& [kind, start, end, foot, top, label] : picture.arrows)
        arrows.push_back(all.Of({kind, start, end, foot, top, label.x, label.y, label.text}));
      json["trees"].push_back(
          {{"top", picture.top}, {"height", picture.height}, {"arrows", arrows}});
    }
    json["arrows"] = all.values();
    return json;
  }

 private:
  // "missed" has the gold relation of each wrong word. Two trees agree if they have the same
  // "heads" and, where both have any, the same "labels".
  Json Judgement(const Sentence& tree) {
    const std::vector<Diagram::Verdict> verdicts = Judge(tree, gold_, convention_);
    std::vector<int> heads;
    std::vector<std::string_view> labels;
    std::vector<std::string_view> missed;
    for (int i = 0; i < tree.length(); ++i) {
      const Word& wanted = gold_.words[i];
      if (!convention_.Counts(wanted)) continue;
      heads.push_back(tree.words[i].head);
      labels.push_back(convention_.LabelOf(tree.words[i]));
      if (verdicts[i] != Diagram::Verdict::kRight) missed.push_back(convention_.LabelOf(wanted));
    }
    return {{"heads", heads_.Of(heads)},
            {"labels", HasLabels(tree) ? Json(labels_.Of(labels)) : Json()},
            {"missed", missed}};
  }

  const Sentence& gold_;
  const Convention& convention_;
  Numbering<std::vector<int>> heads_;
  Numbering<std::vector<std::string_view>> labels_;
  std::vector<Picture> pictures_;
  std::vector<Json> judgements_;
};

}  // namespace

Analyst::Gallery ArcGallery(const Study& study, const Convention& convention) {
  Json sentences = Json::array();  // What the filters need.
  std::string drawings;            // A line for each, which is parsed only if it is shown.
  int64_t omitted = 0;             // The last of a very large file.
  for (int place = 0; place < study.gold.size(); ++place) {
    const Sentence& gold = study.gold.As<Sentence>()[place];
    std::vector<const Sentence*> trees = {&gold};
    for (const LeaderboardRow* parser : study.Systems())
      trees.push_back(&parser->predictions.As<Sentence>()[place]);
    const auto is_right = [&](const Sentence* tree) {
      return std::ranges::count(Judge(*tree, gold, convention), Diagram::Verdict::kRight) ==
             gold.length();
    };
    if (std::ranges::all_of(trees, is_right)) continue;
    if (drawings.size() > kMostGalleryBytes) {
      ++omitted;
      continue;
    }
    const GalleryEntry entry(trees, convention);
    sentences.push_back(entry.Facts(place + 1));
    drawings += "\n" + DumpForPage(entry.Drawing());
  }
  const std::string facts = DumpForPage({{"sentences", sentences}, {"omitted", omitted}});
  return {absl::StrReplaceAll(ToAbsl(assets::kGalleryHtml), {{"{{drawings}}", facts + drawings}}),
          std::string(assets::kGalleryJs)};
}

}  // namespace arcwise
