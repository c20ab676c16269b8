#include <algorithm>
#include <cmath>
#include <ranges>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "base/unicode.h"
#include "grammar/grammar.h"
#include "io/text_input.h"

namespace arcwise::cfg {
namespace {

void SkipSpaces(std::string_view& text) {
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with("\u00a0"))
    text.remove_prefix(text[0] == '\xc2' ? 2 : 1);
}

size_t ArrowLength(std::string_view text) {
  for (const std::string_view arrow : {"->", "→"}) {
    if (text.starts_with(arrow)) return arrow.size();
  }
  return 0;
}

// All up to a space, a bar, a probability or an arrow.
std::string_view TakeName(std::string_view& text) {
  size_t size = 0;
  for (; size < text.size(); ++size) {
    const char byte = text[size];
    if (byte == ' ' || byte == '\t' || byte == '|' || byte == '[') break;
    if ((byte == '-' || static_cast<signed char>(byte) < 0) &&
        (ArrowLength(text.substr(size)) > 0 || text.substr(size).starts_with("\u00a0")))
      break;
  }
  return std::exchange(text, text.substr(size)).substr(0, size);
}

constexpr std::string_view kNonterminalHint =
    "; a nonterminal has only letters, digits and _ / ^ < > -";

bool IsNonterminal(std::string_view name) {
  const auto may_start = [](unsigned char byte) {
    return absl::ascii_isalnum(byte) || byte == '_' || byte == '/' || byte >= 0x80;
  };
  const auto may_follow = [&](unsigned char byte) {
    return may_start(byte) || std::string_view("^<>-").contains(static_cast<char>(byte));
  };
  return !name.empty() && may_start(name[0]) && std::ranges::all_of(name, may_follow);
}

class NotationReader {
 public:
  explicit NotationReader(const std::string& name) : name_(name) {}

  Grammar Read(std::string_view text) {
    std::string joined;
    for (int number = 1; !text.empty(); ++number) {
      std::string_view line = TakeUntil(text, '\n');
      if (joined.empty()) line_ = number;
      line = WithoutByteOrderMark(line);
      SkipSpaces(line);
      if (line.starts_with('#')) continue;
      line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
      CheckUtf8(line, name_, number);
      if (line.ends_with('\\') && !text.empty()) {
        joined += Concat(line.substr(0, line.size() - 1), " ");
      } else if (joined.empty() && IsNfc(line)) {
        ReadLine(line);
      } else {
        ReadLine(ToNfc(std::exchange(joined, "").append(line)));
      }
    }
    if (grammar_.rules.empty()) Fail(name_, ": found no rules, expected some such as S -> NP VP");
    NumberSymbols();
    CheckProbabilities();
    return std::move(grammar_);
  }

 private:
  void ReadLine(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with('%')) return ReadDirective(line.substr(1));
    const bool goes_on = line.starts_with('|') && !grammar_.rules.empty();
    const int left = goes_on ? grammar_.rules.back().left : ReadLeft(line);
    if (goes_on) line.remove_prefix(1);
    while (ReadAlternative(left, line)) line.remove_prefix(1);
  }

  void ReadDirective(std::string_view line) {
    const std::vector<std::string_view> parts = Split(line, " \t");
    if (parts.size() != 2 || parts[0] != "start")
      Refuse("found ", Quote(Concat("%", line)), ", expected %start and a nonterminal");
    start_ = {std::string(parts[1]), line_};
  }

  int ReadLeft(std::string_view& line) {
    const std::string_view whole = line;
    const std::string_view name = TakeName(line);
    SkipSpaces(line);
    if (!IsNonterminal(name))
      Refuse("found ", Quote(name.empty() ? whole : name),
             ", expected a nonterminal on the left of a rule", kNonterminalHint);
    if (ArrowLength(line) == 0)
      Refuse("found ", line.empty() ? "the end of the line" : Quote(line), ", expected -> after ",
             name);
    line.remove_prefix(ArrowLength(line));
    return Name(name);
  }

  // Whether a bar follows.
  bool ReadAlternative(int left, std::string_view& line) {
    if (std::ssize(grammar_.rules) == kMostRules)
      Refuse("found over ", kMostRules, " rules, which is the limit");
    Grammar::Rule rule = {left, static_cast<int>(grammar_.sides.size()), 0, line_, 1};
    bool has_probability = false;
    for (SkipSpaces(line); !line.empty() && line[0] != '|' && line[0] != '#'; SkipSpaces(line)) {
      if (has_probability)
        Refuse("found ", Quote(line), " after a probability, expected | or the end of the line");
      if (ArrowLength(line) > 0) Refuse("found a second arrow, expected one rule a line");
      if (line[0] == '[') {
        rule.probability = ReadProbability(line);
        has_probability = true;
      } else if (line[0] == '\'' || line[0] == '"') {
        grammar_.sides.push_back(~grammar_.words.Add(TakeEnclosed(line, line[0])));
      } else if (const std::string_view name = TakeName(line); name == "∣") {
        Refuse("found the sign ∣, expected the bar | between alternatives");
      } else if (name != "ε" && name != "ϵ") {
        grammar_.sides.push_back(Name(name));
      }
    }
    if (grammar_.rules.empty()) grammar_.has_probabilities = has_probability;
    if (has_probability != grammar_.has_probabilities)
      Refuse("found an alternative ", has_probability ? "with" : "without",
             " a probability, unlike the first rule; give one to all or to none");
    rule.size = static_cast<int>(grammar_.sides.size()) - rule.first;
    grammar_.rules.push_back(rule);
    return line.starts_with('|');
  }

  std::string_view TakeEnclosed(std::string_view& line, char closer) const {
    const size_t end = line.find(closer, 1);
    if (end == line.npos)
      Refuse("found ", Quote(line), ", expected a closing ", std::string(1, closer));
    if (end == 1)
      Refuse("found ", Quote(line.substr(0, 2)),
             " with nothing inside; for the empty string, leave the alternative empty");
    return std::exchange(line, line.substr(end + 1)).substr(1, end - 1);
  }

  double ReadProbability(std::string_view& line) const {
    const std::string_view text = TakeEnclosed(line, ']');
    const std::optional<double> value = ToNumber<double>(Join(Split(text, " \t"), ""));
    if (!value || !(*value >= 0 && *value <= 1))
      Refuse("found [", text, "], expected a probability from 0 to 1, such as [0.4]");
    return *value;
  }

  int Name(std::string_view name) {
    const int number = names_.Add(name);
    first_lines_.resize(names_.size(), line_);
    return number;
  }

  // Only now is it known whether a name without a rule is a word.
  void NumberSymbols() {
    const bool has_quotes = grammar_.words.size() > 0;
    std::vector<bool> has_rules(names_.size());
    for (const Grammar::Rule& rule : grammar_.rules) has_rules[rule.left] = true;
    std::vector<int> symbols;
    for (const auto& [i, name] : std::views::enumerate(names_.strings())) {
      line_ = first_lines_[i];
      if (name.starts_with("‘") || name.starts_with("“"))
        Refuse("found ", name, " in curly quotes, expected straight ones");
      if (has_quotes && !IsNonterminal(name))
        Refuse("found ", Quote(name), ", expected a nonterminal or a word in quotes",
               kNonterminalHint);
      symbols.push_back(has_rules[i] || has_quotes ? grammar_.nonterminals.Add(name)
                                                   : ~grammar_.words.Add(name));
    }
    for (int& symbol : grammar_.sides) {
      if (symbol >= 0) symbol = symbols[symbol];
      if (symbol < 0) symbol = grammar_.nonterminals.size() + ~symbol;
    }
    for (Grammar::Rule& rule : grammar_.rules) rule.left = symbols[rule.left];
    grammar_.start = grammar_.rules[0].left;
    if (start_.first.empty()) return;
    line_ = start_.second;
    const int start = names_.Find(start_.first);
    if (start == Vocabulary::kAbsent || !has_rules[start])
      Refuse("found no rule for the start symbol ", Quote(start_.first));
    grammar_.start = symbols[start];
  }

  void CheckProbabilities() {
    if (!grammar_.has_probabilities) return;
    std::vector<double> sums(grammar_.nonterminals.size());
    for (const Grammar::Rule& rule : grammar_.rules) sums[rule.left] += rule.probability;
    for (const Grammar::Rule& rule : grammar_.rules) {
      line_ = rule.line;
      if (std::abs(sums[rule.left] - 1) > 0.01 + 1e-9)
        Refuse("found that the probabilities of ", grammar_.NameOf(rule.left), " add up to ",
               sums[rule.left], ", expected 1");
    }
  }

  template <typename... Parts>
  [[noreturn]] void Refuse(const Parts&... parts) const {
    Fail(name_, ":", line_, ": ", parts...);
  }

  const std::string& name_;
  int line_ = 0;
  Grammar grammar_;  // Until the end, its sides have numbers among `names_`, and inverted words.
  Vocabulary names_;
  std::vector<int> first_lines_;
  std::pair<std::string, int> start_;
};

}  // namespace

Grammar Grammar::Read(std::string_view text, const std::string& name) {
  if (text.size() > kLongestGrammarBytes)
    Fail(name, ": found a grammar of over ", kLongestGrammarBytes >> 20, " MB, which is the limit");
  return NotationReader(name).Read(text);
}

}  // namespace arcwise::cfg
