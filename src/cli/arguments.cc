#include <sstream>

#include <boost/program_options.hpp>

#include "base/error.h"
#include "cli/command.h"
#include "model/settings.h"

namespace arcwise {
namespace {

namespace po = boost::program_options;

po::options_description Describe(const Command& command) {
  constexpr unsigned kWidth = 100;
  po::options_description all(kWidth);
  for (const OptionGroup& group : command.groups) {
    po::options_description described(group.heading, kWidth);
    for (const Option& option : group.options) {
      if (option.value.empty()) {
        described.add_options()(option.name.c_str(), option.help.c_str());
      } else {
        described.add_options()(option.name.c_str(),
                                po::value<std::string>()->value_name(option.value),
                                option.help.c_str());
      }
    }
    all.add(described);
  }
  return all;
}

bool Repeats(const Command& command, std::string_view name) {
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      if (option.LongName() == name) return option.repeats;
    }
  }
  return false;
}

}  // namespace

std::string Command::Help() const {
  std::ostringstream help;
  help << "Usage: arcwise " << name << " " << operands << " [OPTION]...\n\n"
       << summary << ".\n\nExample:\n  " << example << "\n"
       << Describe(*this);
  return help.str();
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  const std::string advice = Concat("; see arcwise ", command.name, " --help");
  const po::options_description description = Describe(command);
  std::vector<po::option> options;
  try {
    // An abbreviation that works today would break when an option is added.
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    options = po::command_line_parser(words).options(description).style(style).run().options;
  } catch (const po::error& error) {
    FailUsage(error.what(), advice);
  }
  for (const po::option& option : options) {
    const bool is_operand = option.string_key.empty();
    if (!is_operand && Has(option.string_key) && !Repeats(command, option.string_key)) {
      FailUsage("--", option.string_key, " is given twice", advice);
    }
    std::vector<std::string>& values = is_operand ? operands_ : values_[option.string_key];
    values.insert(values.end(), option.value.begin(), option.value.end());
  }
  if (Has("help")) return;
  if (operands_.size() < command.fewest_operands || operands_.size() > command.most_operands) {
    FailUsage("found ", operands_.size(), operands_.size() == 1 ? " operand" : " operands",
              ", expected arcwise ", command.name, " ", command.operands, advice);
  }
}

std::vector<std::string> Arguments::All(const std::string& option) const {
  return Has(option) ? values_.at(option) : std::vector<std::string>();
}

std::optional<std::string> Arguments::Find(const std::string& option) const {
  return Has(option) ? std::optional(values_.at(option).front()) : std::nullopt;
}

std::string Arguments::Get(const std::string& option, const std::string& otherwise) const {
  return Find(option).value_or(otherwise);
}

std::string Arguments::Require(const std::string& option) const {
  if (!Has(option)) FailUsage("--", option, " is required");
  return Get(option, "");
}

int Arguments::Int(const std::string& option, int otherwise, int lowest, int highest) const {
  if (!Has(option)) return otherwise;
  const std::string text = Get(option, "");
  Setting{option, Whole{lowest, highest}}.Check(text);
  return ToNumber<int>(text).value_or(otherwise);
}

}  // namespace arcwise
