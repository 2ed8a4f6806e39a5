#include "languages/cpp/prelude.h"

#include "base/scan.h"
#include "base/strings.h"
#include "languages/cpp/diagnosis.h"
#include "languages/cpp/glue.h"
#include "languages/cpp/language.h"
#include "program/source_lines.h"

namespace tckit {
namespace {

// Its constructors take nothing, the values before the first link, or every field.
std::string record_definition(const NodeClass& nodes) {
    const std::string name(nodes.name);
    const std::string types[] = {"int", "bool", name + "*", "std::vector<int>", "std::vector<" + name + "*>"};
    std::string text = "struct " + name + " {\n" + name + "() {}\n";
    Words parameters, initialisers;
    for (const NodeField& field : nodes.fields) {
        const std::string field_name(field.name);
        parameters.push_back(types[static_cast<std::size_t>(field.holds)] + " " + field_name);
        initialisers.push_back(field_name + "(" + field_name + ")");
        text += parameters.back() + "{};\n";
        if (&field == &nodes.fields.back() || (!field.has_links() && (&field + 1)->has_links()))
            text += name + "(" + joined(parameters, ", ") + ") : " + joined(initialisers, ", ") + " {}\n";
    }
    return text + "};\n";
}

constexpr std::string_view clash_signs[] = {"redefinition", "conflicting", "redeclared", "is ambiguous"};

// What GCC's library gained after version 12, or libc++ after 14, and solutions use.
constexpr std::string_view recent_names =
    "ranges views to zip zip_transform enumerate adjacent adjacent_transform pairwise slide chunk chunk_by "
    "stride join_with cartesian_product repeat as_const iota contains contains_subrange fold_left "
    "fold_left_first fold_right find_last find_last_if starts_with ends_with format print println flat_map "
    "flat_set generator mdspan append_range insert_range push_range from_range";

// Whether the first mention of the name is as in `struct T {`, `using T =` or `typedef long T;`.
bool seems_to_define(const CppSource& source, std::string_view name) {
    std::string_view before;
    for (const std::string_view word : identifiers_in(source.code)) {
        if (word == name) {
            const char next = scan::at(code_after(source.code, word));
            if (before == "struct" || before == "class") return next != '*';
            return before == "using" || before == "define" || next == ';';
        }
        before = word;
    }
    return false;
}

}  // namespace

CppPrelude::CppPrelude(const CppSource& source, const Entry& entry, bool is_submission, bool is_clang) {
    const Site& site = *entry.signature.site;
    includes_library_ = site.imports_library;
    std::string objects;
    for (const Scalar scalar : offered_classes(entry)) {
        const NodeClass& nodes = form_of(scalar).nodes;
        if (nodes.make == NodeClass::Make::Record) offers_.push_back({nodes.name, record_definition(nodes)});
        if (nodes.make != NodeClass::Make::Record)
            objects += "#define TCKIT_" + std::string(nodes.name) + "\n";
    }
    if (!objects.empty())
        offers_.push_back({"tckit_hidden", objects.append(cpp_harness().text_of("objects.h"))});
    if (!entry.methods.empty())
        offers_.push_back({"tckit_item", std::string(cpp_harness().text_of("item.h"))});
    if (!site.imports_library && !is_submission && source.mentions("int64"))
        offers_.push_back({"int64", "typedef long long int64;\n"});
    if (is_clang && (source.mentions("__gcd") || source.mentions("__lg")))
        offers_.push_back({"__gcd", std::string(cpp_harness().text_of("gnu_functions.h"))});
    // The site makes its offers whatever the source defines.
    const bool is_sites = is_submission && site.defines_nodes;
    for (Offer& offer : offers_) {
        offer.is_made = is_sites || !seems_to_define(source, offer.name);
        offer.is_settled = is_sites || offer.name.starts_with("tckit_");
    }
}

// Unless a file asks for the whole library itself, its own includes stay out of the preamble, so that all
// such files share one precompiled header.
CppSource CppPrelude::around(CppSource source) const {
    std::string definitions = includes_library_ ? "#include <cassert>\nusing namespace std;\n" : "";
    for (const Offer& offer : offers_) definitions += offer.is_made ? offer.definition : "";
    if (definitions.empty()) return source;
    definitions.insert(0, line_directive(1, glue_step::prelude));
    if (includes_library_ && !contains(source.preamble, "bits/stdc++.h")) {
        source.preamble = "#include <bits/stdc++.h>\n";
        source.body = source.text;
    }
    source.body.insert(0, definitions);
    source.text = source.preamble + source.body;
    return source;
}

bool CppPrelude::reconsider(const std::string& output) {
    bool changed = false;
    for (const std::string_view line : lines_of(output)) {
        const bool clashes = has_sign(line, clash_signs);
        for (Offer& offer : offers_) {
            if (offer.is_settled || clashes != offer.is_made || !contains(error_in(line), offer.name))
                continue;
            offer.is_made = !offer.is_made;
            changed = offer.is_settled = true;
        }
    }
    return changed;
}

std::string redefinition_advice(const std::string& output, const Site& site) {
    bool is_redefinition = false;
    for (const std::string_view line : lines_of(output)) {
        if (!error_in(line).empty()) is_redefinition = contains(line, "redefinition");
        if (is_redefinition && line.starts_with(glue_step::prelude) && contains(line, "previous definition"))
            return "hint: " + std::string(site.title) +
                   " defines that itself; put yours between // BEGIN CUT HERE and // END CUT HERE\n";
    }
    return "";
}

std::string newer_compiler_advice(const std::string& output) {
    const std::vector<std::string_view> lines = lines_of(output);
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        std::string_view lacked;
        if (contains(error_in(lines[i]), "expected") && contains(lines[i + 1], "this auto"))
            lacked = "this auto";
        for (const std::string_view name : identifiers_in(recent_names)) {
            const std::string quoted = "'" + std::string(name) + "'";
            const bool of_library = contains(lines[i], "std::") || contains(lines[i], "'std'");
            if (contains(error_in(lines[i]), quoted + " is not a member of 'std") ||
                (of_library && contains(error_in(lines[i]), "no member named " + quoted)))
                lacked = name;
        }
        if (!lacked.empty())
            return "hint: `" + std::string(lacked) +
                   "` needs a newer compiler than this one: name g++ 14 or clang++ 19, or later, in CXX\n";
    }
    return "";
}

}  // namespace tckit
