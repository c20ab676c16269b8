#include "model/settings.h"

#include <algorithm>
#include <limits>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

bool IsAmong(std::string_view value, std::string_view choices) {
  return std::ranges::contains(Split(choices, "|"), value);
}

template <typename Number>
bool IsWithin(std::string_view value, Number lowest, Number highest) {
  const std::optional<Number> number = ToNumber<Number>(value);
  return number && lowest <= *number && *number <= highest;
}

}  // namespace

void Setting::Check(std::string_view value) const {
  std::string expected;
  if (const auto* whole = std::get_if<Whole>(&domain)) {
    if (IsWithin(value, whole->lowest, whole->highest)) return;
    expected = Concat("a whole number from ", whole->lowest, " to ", whole->highest);
  } else if (const auto* real = std::get_if<Real>(&domain)) {
    if (IsWithin(value, real->lowest, real->highest)) return;
    expected = Concat("a number from ", real->lowest, " to ", real->highest);
  } else if (const auto* one_of = std::get_if<OneOf>(&domain)) {
    if (IsAmong(value, one_of->choices)) return;
    expected = Concat("one of ", Join(Split(one_of->choices, "|"), ", "));
  } else {
    if (!value.empty()) return;
    expected = std::holds_alternative<File>(domain) ? "the name of a file" : "a name or a folder";
  }
  FailUsage("--", name, ": found ", Quote(value), ", expected ", expected);
}

bool Setting::NamesFile(std::string_view value) const {
  const auto* file = std::get_if<File>(&domain);
  return file != nullptr && !IsAmong(value, file->choices);
}

std::string Setting::Recorded(std::string_view value) const {
  if (!NamesFile(value) && !std::holds_alternative<FolderOrName>(domain)) return std::string(value);
  const std::vector<std::string_view> names = Split(value, "/");
  return std::string(names.empty() ? value : names.back());
}

void SettingVisitor::operator()(int& member, const Setting& setting) const {
  member = ToNumber<int>(value_of_(setting)).value_or(0);
}

void SettingVisitor::operator()(float& member, const Setting& setting) const {
  member = static_cast<float>(ToNumber<double>(value_of_(setting)).value_or(0));
}

void SettingVisitor::operator()(bool& member, const Setting& setting) const {
  member = value_of_(setting) == "yes";
}

void SettingVisitor::operator()(FileChoice& member, const Setting& setting) const {
  member.name = value_of_(setting);
  member.is_file = setting.NamesFile(member.name);
}

int SettingVisitor::ChoiceOf(const Setting& setting) const {
  const std::vector<std::string_view> choices = Split(std::get<OneOf>(setting.domain).choices, "|");
  return static_cast<int>(std::ranges::find(choices, value_of_(setting)) - choices.begin());
}

void TrainingSettings::Declare(const SettingVisitor& visit) {
  constexpr int kFlags = kAdjustable | kKeepsMargins;
  visit(epochs, {"epochs", Whole{1, 100000}, "passes over the training data", kFlags});
  visit(patience, {"patience", Whole{0, 100000},
                   "with --dev, keep the best epoch and stop after this many without a gain; 0 "
                   "runs all epochs and keeps the last",
                   kFlags});
  visit(seed, {"seed", Whole{0, std::numeric_limits<int>::max()},
               "seed of all randomness in training", kFlags});
}

}  // namespace arcwise
