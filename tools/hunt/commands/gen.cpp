#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/commands/stress_report.h"
#include "process/interrupt.h"
#include "report/json.h"
#include "statement/case_file.h"

namespace tckit::commands {
namespace {

int run_gen(const CommandLine& line) {
    const std::uint64_t count = line.whole_number("count", 1, 1000000000).value_or(1);
    const std::uint64_t seed = chosen_seed(line);
    const ProblemFolder folder = open_problem(problem_named(line.operands()[0]), BadCases::Warn);
    warn_about(folder.problem);
    defer_interrupts();
    Builder builder(BuildMode::Usual);
    Supply supply(builder, folder, {.seed = seed, .loose = line.has("loose")});
    print_aside(legality_note(folder, supply));
    if (!line.has("seed")) print_aside("seed " + std::to_string(seed) + "\n");

    for (std::uint64_t index = 0; index < count; ++index) {
        const double scale = static_cast<double>(index + 1) / static_cast<double>(count);
        Case one;
        one.args = supply.next_or_again(line.has("max") || count - index <= count / 32 ? inputs::largest_scale
                                                                                       : scale);
        const std::string number = count == 1 ? "" : (index == 0 ? "" : "\n") + std::to_string(index) + ")\n";
        print(line.has("json") ? input_json(one.args) : number + case_text(one, folder.problem.signature));
    }
    return all_is_well;
}

}  // namespace

Command gen_command() {
    return {
        .name = "gen",
        .operands = "CLASS",
        .summary = "Print valid random inputs as cases",
        .example = "tckit gen KnightsTour --max | tckit add KnightsTour largest",
        .flags = {{"count", "N", "how many, from small to large (default: 1)"},
                  seed_flag,
                  {"max", "", "only the largest sizes"},
                  {"loose", "", "keep only the understood constraints, not the known cases' habits"},
                  json_flag},
        .run = run_gen,
    };
}

}  // namespace tckit::commands
