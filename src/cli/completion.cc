#include "cli/completion.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "model/settings.h"

namespace arcwise {
namespace {

std::vector<Option> OptionsIn(const Command& command) {
  std::vector<Option> options;
  for (const OptionGroup& group : command.groups) {
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

bool TakesPath(const Option& option) {
  return option.value == "FILE" || option.value == "MODEL" || option.value == "DIR";
}

// The values that help lists, as in "conllu|jsonl", with spaces between them.
std::string ChoicesOf(const Option& option) {
  if (option.value == "SPEC")
    return Join(Split(option.help, " ,;()") | std::views::filter([](std::string_view word) {
                  return absl::ascii_islower(word[0]) && word.contains(':') && !word.ends_with(':');
                }) | std::ranges::to<std::set>(),
                " ");
  const std::string help = Concat(option.value, " ", option.help);
  std::vector<std::string_view> choices;
  for (const std::string_view word : Split(help, " \n,;:()")) {
    if (word.find('|') == std::string_view::npos || absl::ascii_isupper(word[0])) continue;
    for (const std::string_view choice : Split(word, "|")) {
      if (std::ranges::count(choices, choice) == 0) choices.push_back(choice);
    }
  }
  return Join(choices, " ");
}

// The first line of some help, safe within single quotes and square brackets in any shell.
std::string Hint(std::string_view help) {
  return absl::StrReplaceAll(ToAbsl(TakeUntil(help, '\n')),
                             {{"'", "’"}, {"[", "("}, {"]", ")"}, {"\\", ""}});
}

// Bash breaks words at a colon, so the word at the cursor is taken from the line, and what comes
// before its colon is left out of the answers. Where there are none, it offers files.
constexpr std::string_view kBashScript = R"(_arcwise() {
  local words word previous options choices
  read -ra words <<<"${COMP_LINE:0:COMP_POINT}."
  word=${words[-1]%.}
  previous=${words[-2]}
  case ${#words[@]}:${words[1]} in
    2:*) choices='@NAMES@' options='--help --version --man --completion' ;;
    3:--completion) choices='bash zsh fish' ;;
@CASES@  esac
  [[ $word == -* ]] && choices=$options
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ $word == *:* && $COMP_WORDBREAKS == *:* ]] && COMPREPLY=("${COMPREPLY[@]#"${word%:*}:"}")
  return 0
}
complete -o default -F _arcwise arcwise
)";

std::string BashScript(std::span<const Command> commands) {
  std::vector<std::string_view> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> options;
    cases += Concat("    *:", command.name, ")\n      case $previous in\n");
    for (const Option& option : OptionsIn(command)) {
      options.push_back("--" + option.LongName());
      if (TakesPath(option) || ChoicesOf(option).empty()) continue;
      cases += Concat("        ", options.back(), option.Letter().empty() ? "" : " | -",
                      option.Letter(), ") choices='", ChoicesOf(option), "' ;;\n");
    }
    cases += Concat("      esac\n      options='", Join(options, " "), "' ;;\n");
  }
  return absl::StrReplaceAll(ToAbsl(kBashScript),
                             {{"@NAMES@", Join(names, " ")}, {"@CASES@", cases}});
}

constexpr std::string_view kZshScript = R"(#compdef arcwise
if ((CURRENT == 2)); then
  local -a verbs=(
@NAMES@  )
  _describe command verbs
  return
fi
shift words
((CURRENT--))
case $words[1] in
@CASES@esac
)";

// An argument of _arguments.
std::string ZshSpec(const Option& option, const std::string& flag) {
  const std::string choices = absl::StrReplaceAll(ChoicesOf(option), {{":", "\\:"}});
  const std::string action = TakesPath(option) ? "_files" : Concat("(", choices, ")");
  return Concat("    '", option.repeats ? "*" : "", flag, "[", Hint(option.help), "]",
                option.value.empty() ? "" : Concat(":", option.value, ":", action), "' \\\n");
}

std::string ZshScript(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += Concat("    '", command.name, ":", Hint(command.summary), "'\n");
    cases += Concat("  ", command.name, ") _arguments \\\n");
    for (const Option& option : OptionsIn(command)) {
      cases += ZshSpec(option, "--" + option.LongName());
      if (!option.Letter().empty()) cases += ZshSpec(option, "-" + option.Letter());
    }
    cases += "    '*:file:_files' ;;\n";
  }
  return absl::StrReplaceAll(ToAbsl(kZshScript), {{"@NAMES@", names}, {"@CASES@", cases}});
}

std::string FishScript(std::span<const Command> commands) {
  std::string script;
  for (const Command& command : commands) {
    script += Concat("complete -c arcwise -n __fish_use_subcommand -f -a ", command.name, " -d '",
                     Hint(command.summary), "'\n");
    for (const Option& option : OptionsIn(command)) {
      const std::string value = TakesPath(option) ? " -r" : " -x -a '" + ChoicesOf(option) + "'";
      script +=
          Concat("complete -c arcwise -n '__fish_seen_subcommand_from ", command.name, "' -l ",
                 option.LongName(), option.Letter().empty() ? "" : " -s ", option.Letter(),
                 option.value.empty() ? "" : value, " -d '", Hint(option.help), "'\n");
    }
  }
  return script;
}

}  // namespace

std::string CompletionScript(std::span<const Command> commands, std::string_view shell) {
  Setting{"completion", OneOf{"bash|zsh|fish"}}.Check(shell);
  if (shell == "bash") return BashScript(commands);
  return shell == "zsh" ? ZshScript(commands) : FishScript(commands);
}

}  // namespace arcwise
