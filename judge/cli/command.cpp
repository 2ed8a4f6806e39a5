#include "cli/command.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "base/version.h"
#include "library/library.h"
#include "process/command.h"
#include "process/interrupt.h"
#include "report/terminal.h"

namespace tckit {
namespace {

std::string called_as = "tckit";
Extension extended_by;

struct LibraryFlag {
    Flag flag;
    const char* variable;
    bool may_run;
};

constexpr LibraryFlag library_flags[] = {
    {{"statements", "DIR", "also look for the statement among the pages saved there"},
     "TCKIT_STATEMENTS",
     false},
    {{"solutions", "DIR", "the same, and run a solution from there as the reference"},
     "TCKIT_SOLUTIONS",
     true}};

Command command_named(const std::string& name) {
    std::vector<std::string> names;
    for (Command& command : all_commands()) {
        if (name == command.name) return std::move(command);
        names.emplace_back(command.name);
    }
    const std::string hint = suggestion(name, names);
    throw Error("no command named " + name + (hint.empty() ? "; `tckit --help` lists them" : hint));
}

bool takes_class(const Command& command) {
    return contains(command.operands, "CLASS");
}

bool takes_operands(const Command& command, std::size_t count) {
    const Words names = split_words(command.operands);
    const bool too_few = count < names.size() && !names[count].starts_with('[');
    return !too_few && (count <= names.size() || contains(command.operands, "..."));
}

// Without its solutions a hunt would find no wrong answer, so that folder must be there.
std::vector<Collection> library_named_by(const CommandLine& line) {
    std::vector<Collection> collections;
    for (const auto& [flag, variable, may_run] : library_flags) {
        for (const std::string& folder : line.texts(flag.name)) {
            if (folder.empty() || !is_folder(folder))
                throw Error(std::string("--") + flag.name + " " + folder + ": no such folder");
            collections.push_back({folder, may_run});
        }
        const std::string folders = environment_variable(variable);
        for (std::string_view rest = folders; !rest.empty(); scan::take_prefix(rest, ":")) {
            const std::string folder(scan::take_front(rest, rest.find(':')));
            const std::string missing = variable + (" names " + folder + ", which is no folder");
            if (!is_folder(folder) && may_run) throw Error(missing);
            if (!is_folder(folder)) warn(missing);
            if (!folder.empty() && is_folder(folder)) collections.push_back({folder, may_run});
        }
    }
    return collections;
}

int run_named_command(int argc, char** argv) {
    if (argc < 2) {
        print_aside(general_help());
        return cannot_work;
    }
    called_as = shell_word(argv[0]);
    const std::string first = argv[1];
    if (first == "--version") {
        print(std::string("tckit ") + version + "\n");
        return all_is_well;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print(argc > 2 ? command_help(command_named(argv[2])) : general_help());
        return all_is_well;
    }
    const Command command = command_named(first);
    const CommandLine line(argc - 1, argv + 1, command.flags);
    if (line.has("help")) {
        print(command_help(command));
        return all_is_well;
    }
    if (!takes_operands(command, line.operands().size()))
        throw Error("usage: " + usage_of(command) + "\nexample: " + command.example);
    if (takes_class(command)) use_library(library_named_by(line));
    return command.run(line);
}

}  // namespace

std::vector<Command> all_commands() {
    std::vector<Command> commands = {check_command(), pack_command()};
    commands.insert(commands.end(), extended_by.commands.begin(), extended_by.commands.end());
    for (Command& command : commands)
        for (const LibraryFlag& library : library_flags)
            if (takes_class(command)) command.flags.push_back(library.flag);
    return commands;
}

int run_tckit(int argc, char** argv, Extension extension) {
    extended_by = std::move(extension);
    return exit_code_of([&] { return run_named_command(argc, argv); });
}

ConstraintReading constraints_of(const Problem& problem) {
    if (extended_by.read_constraints != nullptr) return extended_by.read_constraints(problem);
    ConstraintReading reading;
    for (const std::string& sentence : problem.constraints) reading.constraints.push_back({sentence});
    for (const std::string& sentence : problem.promises) reading.promises.push_back({sentence});
    return reading;
}

int exit_code_of(const std::function<int()>& work) {
    try {
        const int code = work();
        throw_if_interrupted();
        return code;
    } catch (const Interrupted& interrupted) {
        show_progress("");
        die_of(interrupted);
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::runtime_error& error) {  // Error, or the file system's
        complain(error.what());
    }
    return cannot_work;
}

const std::string& own_name() {
    return called_as;
}

}  // namespace tckit
