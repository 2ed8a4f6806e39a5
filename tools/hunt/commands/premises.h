// What `stress` and `gen` share: how the user says what is legal, and what they are told of it.
#pragma once

#include "cli/command.h"
#include "hunt/stress/supply.h"

namespace tckit::commands {

using namespace stress;

// The given flags, then --assume, --loose and --explain.
std::vector<Flag> with_premise_flags(std::vector<Flag> flags);

Premises premises_of(const CommandLine& line);

// A line on the sentences that inputs may break; "" if there are none, or a generator sees to them.
// With --explain: all of those, the habits that stand in for them, and the code that would enforce them.
std::string legality_note(const CommandLine& line, const ProblemFolder& folder, const Supply& supply);

// "3 habits of the known cases; --loose drops them", or "".
std::string habits_phrase(const Legality& legality);

// The same hunt, with these further words.
std::string command_to_hunt(const CommandLine& line, const ProblemPaths& paths, std::uint64_t seed,
                            const std::vector<std::string>& further, const std::string& command = "stress");

// The last lines of a doubtful failure.
std::string ways_to_settle(const CommandLine& line, const ProblemFolder& folder, std::uint64_t seed);

std::string dashed_lines(const std::vector<std::string>& lines);

}  // namespace tckit::commands
