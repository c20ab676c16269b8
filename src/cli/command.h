#ifndef ARCWISE_CLI_COMMAND_H_
#define ARCWISE_CLI_COMMAND_H_

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcwise {

struct Option {
  std::string name;   // As in "output,o", with an optional letter.
  std::string value;  // What help calls its value. Empty for a switch.
  std::string help;
  bool repeats = false;

  std::string LongName() const { return name.substr(0, name.find(',')); }
  std::string Letter() const { return name.substr(std::min(LongName().size() + 1, name.size())); }
};

struct OptionGroup {
  std::string heading;
  std::vector<Option> options;
};

class Arguments;

// One verb of the command line.
struct Command {
  static constexpr size_t kAny = 1 << 20;

  std::string_view name;
  std::string_view operands;  // As help shows them.
  size_t fewest_operands;
  size_t most_operands;
  std::string_view summary;
  std::string_view example;
  std::vector<OptionGroup> groups;
  void (*run)(const Arguments& arguments);

  std::string Help() const;
};

// What the user gave a command. Every failure here is bad usage.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }

  bool Has(const std::string& option) const { return values_.contains(option); }
  std::vector<std::string> All(const std::string& option) const;
  std::optional<std::string> Find(const std::string& option) const;
  std::string Get(const std::string& option, const std::string& otherwise) const;
  std::string Require(const std::string& option) const;
  int Int(const std::string& option, int otherwise, int lowest, int highest) const;

 private:
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>> values_;
};

Command TrainCommand();
Command ParseCommand();
Command ClassifyCommand();
Command SearchCommand();
Command GetCommand();
Command RunCommand();
Command EvalCommand();
Command CompareCommand();
Command BenchCommand();
Command DrawCommand();
Command TraceCommand();
Command InfoCommand();

// All of them, in the order that help lists them.
std::vector<Command> Commands();

// Fails as bad usage if there is none.
Command CommandNamed(std::string_view name);

}  // namespace arcwise

#endif  // ARCWISE_CLI_COMMAND_H_
