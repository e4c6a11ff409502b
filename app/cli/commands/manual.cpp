#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <fmt/core.h>

namespace waypost::cli {
namespace {

std::string roffText(std::string_view text)
{
    std::string escaped = "\\&"; // a line that began with a dot would be a request
    for (const char c : text) {
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    }
    return escaped;
}

std::string usageOf(const Option& option)
{
    const std::string value = option.isPositional() || option.valueName.empty() ? "" : ' ' + option.valueName;
    return option.names + value + (option.repeated ? "..." : "");
}

void printManualPage(const std::vector<Command>& commands)
{
    fmt::print(".TH WAYPOST\\-CLI 1 \"\" \"Waypost {}\"\n"
               ".SH NAME\nwaypost\\-cli \\- indoor positioning by signal fingerprints, with no display\n"
               ".SH SYNOPSIS\n.B waypost\\-cli\n.I COMMAND\n.RI [ ARGUMENT ]...\n"
               ".SH DESCRIPTION\nResults go to stdout, and messages to stderr.\n"
               "A failure exits 1 and leaves no half-written output. A usage error exits 2.\n.SH COMMANDS\n",
               releaseNumber());
    for (const Command& command : commands) {
        fmt::print(".SS {}\n{}.\n", command.name, roffText(command.summary));
        for (const Option& option : command.options) {
            fmt::print(".TP\n.B {}\n{}{}\n", roffText(usageOf(option)), roffText(option.help),
                       option.required ? " (required)" : "");
        }
    }
    fmt::print(".SH SEE ALSO\n.BR waypost (1)\n");
}

void printBashCompletion(const std::vector<Command>& commands)
{
    std::vector<std::string> names;
    std::string cases;
    for (const Command& command : commands) {
        names.push_back(command.name);
        std::string flags = "--help";
        for (const Option& option : command.options) {
            flags += option.isPositional() ? "" : ',' + option.names;
        }
        std::ranges::replace(flags, ',', ' ');
        cases += fmt::format("        {}) words='{}' ;;\n", command.name, flags);
    }
    fmt::print(R"(_waypost_cli() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} words=
    if ((COMP_CWORD == 1)); then
        words='--help --version {}'
    elif [[ $word == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{}        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _waypost_cli waypost-cli
)",
               joined(names, " "), cases);
}

} // namespace

Command manualCommand(const std::vector<Command>& commands)
{
    return {"manual",
            "Print the manual page of these commands, for man",
            {{"--bash", "", "Print their completion for bash instead"}},
            [&commands](const Arguments& arguments, const Task& /*task*/) {
                (arguments.has("--bash") ? printBashCompletion : printManualPage)(commands);
            }};
}

} // namespace waypost::cli
