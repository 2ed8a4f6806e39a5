#include "base/escape.h"
#include "base/strings.h"
#include "hunt/commands/stress_report.h"
#include "problem/literal_writer.h"
#include "report/json.h"

namespace tckit::commands {
namespace {

std::string json_strings(const std::vector<std::string>& texts) {
    std::vector<std::string> items;
    items.reserve(texts.size());
    for (const std::string& text : texts) items.push_back(json_string(text));
    return json_array(items);
}

std::string failure_json(const Finding& failure, bool is_certain, const std::string& saved) {
    const bool ran = failure.result.verdict != Verdict::CE;
    return json_object({{"verdict", json_string(name_of(failure.result.verdict))},
                        {"args", ran ? json_of(failure.input.args) : "null"},
                        {"expected", or_null(failure.input.expected)},
                        {"received", or_null(failure.result.received)},
                        {"cause", text_or_null(failure.result.cause)},
                        {"certain", json_boolean(is_certain || !ran)},
                        {"saved", text_or_null(saved)}});
}

std::string slowest_json(const Finding& slowest, const std::string& saved) {
    return json_object({{"args", json_of(slowest.input.args)},
                        {"cpu_ms", fixed_point(slowest.result.cpu_ms, 3)},
                        {"saved", text_or_null(saved)}});
}

std::string growth_json(const Growth& growth) {
    return json_object({{"of", json_string(growth.of)},
                        {"exponent", fixed_point(growth.exponent, 1)},
                        {"largest", std::to_string(growth.largest)},
                        {"largest_ms", fixed_point(growth.largest_ms, growth.largest_ms < 100 ? 3 : 0)},
                        {"measured", json_boolean(growth.measured)}});
}

}  // namespace

std::string hunt_json(const Hunt& hunt, const std::optional<Finding>& failure, const std::string& saved) {
    const HuntTally& tally = hunt.tally();
    const Legality& legality = hunt.supply().legality();
    std::vector<std::string> assumed = hunt.options().premises.assumptions;
    for (const std::string& habit : legality.kept.assumed()) assumed.push_back(habit);
    return json_object(
               {{"class", json_string(hunt.folder().paths.name)},
                {"seed", std::to_string(hunt.options().seed)},
                {"inputs", std::to_string(tally.tried)},
                {"distinct", std::to_string(tally.tried)},  // as none is run twice
                {"compared", std::to_string(tally.compared)},
                {"refused", std::to_string(tally.refused)},
                {"exhaustive", json_boolean(!failure && hunt.was_exhaustive())},
                {"unchecked", json_strings(legality.unchecked)},
                {"assumed", json_strings(assumed)},
                {"not_tried", json_strings(failure ? std::vector<std::string>() : hunt.gaps())},
                {"failure", failure ? failure_json(*failure, !hunt.is_doubtful(*failure), saved) : "null"},
                {"slowest", tally.slowest ? slowest_json(*tally.slowest, failure ? "" : saved) : "null"},
                {"growth", hunt.growth() ? growth_json(*hunt.growth()) : "null"}}) +
           "\n";
}

}  // namespace tckit::commands
