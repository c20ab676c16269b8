#ifndef ARCWISE_MODEL_SETTINGS_H_
#define ARCWISE_MODEL_SETTINGS_H_

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace arcwise {

// The values that a setting may take.
struct Whole {
  int lowest;
  int highest;
};
struct Real {
  double lowest;
  double highest;
};
struct OneOf {
  std::string_view choices;  // As in "cube|tanh|relu".
};
struct File {
  std::string_view choices = {};  // Names that stand for something built in.
};

// A folder, or a name that the method looks up.
struct FolderOrName {};

inline constexpr OneOf kYesOrNo = {"yes|no"};

// What may be done with a setting.
enum SettingFlag {
  kAdjustable = 1,    // It may change when training goes on from a model.
  kKeepsMargins = 2,  // It hardly changes the size of a model's scores.
};

// One thing that users can set, as --NAME VALUE or in --parser FAMILY,NAME=VALUE.
struct Setting {
  std::string_view name;
  std::variant<Whole, Real, OneOf, File, FolderOrName> domain;
  std::string_view help = {};
  int flags = 0;

  // For some values, the defaults that other settings take with them, as in {"sgd", "rate=0.5"}.
  std::vector<std::pair<std::string_view, std::string_view>> implies = {};

  // Fails as bad usage unless `value` is in the domain.
  void Check(std::string_view value) const;

  // Whether `value` is the path of a file to read.
  bool NamesFile(std::string_view value) const;

  // What a model records of `value`: of a path, only the last name, so that its bytes do not depend
  // on where it was trained.
  std::string Recorded(std::string_view value) const;
};

// The value of a setting whose domain is File.
struct FileChoice {
  std::string name;
  bool is_file = false;
};

// Sets each member that it is shown from the value of its setting.
class SettingVisitor {
 public:
  explicit SettingVisitor(std::function<std::string_view(const Setting&)> value_of)
      : value_of_(std::move(value_of)) {}

  void operator()(int& member, const Setting& setting) const;
  void operator()(float& member, const Setting& setting) const;
  void operator()(bool& member, const Setting& setting) const;
  void operator()(FileChoice& member, const Setting& setting) const;
  void operator()(std::string& member, const Setting& setting) const {
    member = value_of_(setting);
  }

  // The choices are in the order of the enumerators.
  template <typename Enum>
    requires std::is_enum_v<Enum>
  void operator()(Enum& member, const Setting& setting) const {
    member = static_cast<Enum>(ChoiceOf(setting));
  }

 private:
  int ChoiceOf(const Setting& setting) const;

  std::function<std::string_view(const Setting&)> value_of_;
};

// What the epoch loop reads. A method that learns in one pass need not declare them.
struct TrainingSettings {
  int epochs = 1;
  int patience = 0;
  int seed = 1;
  // For a family to declare, if it will.
  int dev_every = 1;
  bool stops_on_loss = false;  // The predictor's first diagnosis is then the dev loss.

  void Declare(const SettingVisitor& visit);
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_SETTINGS_H_
