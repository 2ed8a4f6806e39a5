// The steps from a source's class and a page to a signature.
#pragma once

#include <span>

#include "statement/leetcode/leetcode.h"

namespace tckit {

// What there is to go by. Without a page there are no samples and no prose.
struct Clues {
    const Declared& declared;
    std::span<const Sample> samples = {};
    std::string_view prose = {};
};

// ---- types.cpp

// Says which class each Node is, and gives the site's classes to parameters that only their names describe.
Declared with_site_classes(Declared declared, std::string_view prose);

bool is_wholly_typed(const Method& method);

// Throws Error if the method has a type that the kit has no values of.
void require_known_types(const Method& method);

// What the examples give for each of a method's parameters, and last for its result.
struct Columns : std::vector<std::vector<std::string_view>> {
    explicit Columns(const Method& method) : vector(method.params.size() + 1) {}
    Columns(const Method& method, std::span<const Sample> samples);

    void add(const std::vector<Field>& args, const Field* result);

    // Those that a Python head leaves out. Throws Error if the examples do not show one.
    void settle_types(Method& method, std::string_view prose) const;
};

// ---- kinds.cpp

// The last that takes so many arguments, or any number for npos. It need not be declared.
Method constructor_of(const Declared& declared, std::size_t arguments);

// For a kind that calls several methods, though its examples are no runs of calls.
std::optional<Signature> class_signature(const Clues& clues);

// Throws Error if the method and the examples make no kind that is judged.
Signature method_signature(Method method, const Clues& clues);

}  // namespace tckit
