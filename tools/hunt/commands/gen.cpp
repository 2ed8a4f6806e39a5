#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/commands/premises.h"
#include "process/interrupt.h"
#include "report/json.h"
#include "report/terminal.h"
#include "statement/case_file.h"

namespace tckit::commands {
namespace {

// gen prints as many inputs as it is asked for, so it keeps some to give again when there are no new ones.
class Earlier {
public:
    bool is_empty() const { return kept_.empty(); }
    const Arguments& again() { return kept_[repeated_++ % kept_.size()]; }

    void keep(const Arguments& args) {
        constexpr std::size_t most_bulk = 1'000'000;
        if (bulk_ >= most_bulk) return;
        kept_.push_back(args);
        bulk_ += 10 + rules::bulk_of(args);
    }

private:
    std::vector<Arguments> kept_;
    std::size_t bulk_ = 0;
    std::size_t repeated_ = 0;
};

Arguments next_or_again(Supply& supply, const Schedule& schedule, Earlier& earlier) {
    std::optional<Proposal> input = supply.next(schedule, 0);
    const bool is_too_small = input && input->scale <= 1 && schedule.aim == Schedule::Aim::Largest &&
                              supply.proposals().is_out_of_largest();
    if (!input || (is_too_small && !earlier.is_empty())) return earlier.again();
    supply.tell(input->args, {input->scale, std::nullopt});
    earlier.keep(input->args);
    return std::move(input->args);
}

int run_gen(const CommandLine& line) {
    const std::uint64_t count = line.whole_number("count", 1, 1000000000).value_or(1);
    const std::uint64_t seed = chosen_seed(line);
    const ProblemFolder folder = problem_named(line.operands()[0], Cases::Readable);
    warn_about(folder.problem);
    defer_interrupts();
    Builder builder(BuildMode::Usual);
    const Schedule schedule = {line.has("max") ? Schedule::Aim::Largest : Schedule::Aim::Spread, count};
    Supply supply(builder, folder, {seed, premises_of(line), schedule});
    for (const std::string& warning : supply.warnings()) warn(warning);
    print_aside(legality_note(line, folder, supply));
    if (const std::string habits = habits_phrase(supply.legality()); !habits.empty() && !line.has("explain"))
        print_aside("Assuming " + habits + "\n");
    if (!line.has("seed")) print_aside("seed " + std::to_string(seed) + "\n");

    Earlier earlier;
    for (std::uint64_t index = 0; index < count; ++index) {
        Case one;
        one.args = next_or_again(supply, schedule, earlier);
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
        .flags = with_premise_flags({{"count", "N", "how many, from small to large (default: 1)"},
                                     seed_flag,
                                     {"max", "", "only the largest sizes"},
                                     json_flag}),
        .run = run_gen,
    };
}

}  // namespace tckit::commands
