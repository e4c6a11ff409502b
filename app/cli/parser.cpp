#include "app/cli/parser.h"

#include "core/base/version.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace waypost::cli {
namespace {

void declare(CLI::App& parser, const Option& option)
{
    if (option.valueName.empty()) {
        parser.add_flag(option.names)->description(option.help);
        return;
    }
    CLI::Option* declared = parser.add_option(option.names)->description(option.help);
    declared->type_name(option.isPositional() ? "" : option.valueName)->required(option.required);
    if (option.repeated) {
        declared->expected(1, -1)->allow_extra_args(option.isPositional())->take_all();
    }
}

} // namespace

std::variant<Invocation, int> parse(std::span<const Command> commands, int argc, char** argv)
{
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(commands, argv[1], &Command::name) == 0) {
        std::cerr << "There is no command \"" << argv[1] << "\"\nRun with --help for the list.\n";
        return 2;
    }
    CLI::App parser("Indoor positioning by signal fingerprints", "waypost-cli");
    parser.set_version_flag("--version", releaseNumber());
    parser.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.summary);
        for (const Option& option : command.options) {
            declare(*subparser, option);
        }
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : 2;
    }
    for (const Command& command : commands) {
        if (const CLI::App* subparser = parser.get_subcommand(command.name); subparser->parsed()) {
            Arguments::Values values;
            for (const Option& option : command.options) {
                values[option.name()] = subparser->get_option(option.name())->results();
            }
            return Invocation{&command, Arguments(std::move(values))};
        }
    }
    std::cerr << parser.help();
    return 2;
}

} // namespace waypost::cli
