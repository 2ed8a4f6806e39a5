// What LeetCode's inputs have beyond arrays: the nodes of lists and trees, a design's calls, and rows whose
// parts have names.

#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

// (linked WORD) is the only "tree", "list" or "graph", and (all-linked WORD) is each. Any other word means
// either.
Referents linked(const Syntax& syntax, const Context& context) {
    const Formats& formats = context.formats();
    const std::string& word = syntax[0].token.word;
    require(named(syntax[0].token, context).empty());
    Referents found;
    for (const Format* format : formats_by_place(formats)) {
        const Scalar node = format->type.scalar;
        const bool is_tree = format->is_tree() || node == Scalar::NaryNode || node == Scalar::QuadNode;
        const bool is_other_kind =
            word == "graph" ? node != Scalar::GraphNode : word == (is_tree ? "list" : "tree");
        if (format->type.is_linked() && !format->type.is_array() && !is_other_kind)
            found.push_back({all_at(formats, format->place), format->place});
    }
    for (Referent& one : found) one.is_each = !one.loops.empty();
    require(found.size() == 1 || syntax.head == "all-linked");
    return found;
}

// (calls METHODS) is the number of calls to them together, and (calls-each METHODS) to each.
Referents number_of_calls(const Syntax& syntax, const Context& context) {
    const Formats& formats = context.formats();
    require(!formats.empty() && formats.back().is_calls());
    const Format& call = formats.back().parts[0];
    const Term each = all_at(formats, call.place);
    std::vector<std::size_t> methods;
    for (const Token& name : syntax[0].leaves()) {
        const std::size_t earlier = methods.size();
        for (std::size_t at = 0; at < call.parts.size(); ++at) {
            if (syntax[0].is_absent() || call.parts[at].name == name.spelling) methods.push_back(at);
        }
        require(methods.size() > earlier);
    }
    if (call.parts.size() == 1 || (syntax.head == "calls" && methods.size() == call.parts.size()))
        return {{{each.loops[0].count}}};
    Referents counts;
    for (const std::size_t method : methods) {
        const Term made = {each.value, each.loops, formula(Op::Fits, {field_of(each.value, call, method)})};
        Formula count = formula(Op::Sum, {gathered(made, constant(1))});
        if (syntax.head == "calls" && !counts.empty()) count = counts[0].value + count, counts.clear();
        counts.push_back({{std::move(count)}});
    }
    return counts;
}

// (argument NAME METHOD), over all the calls to it.
Referents arguments_of(const Syntax& syntax, const Context& context) {
    const Referents method = named(syntax[1].token, context);
    require(method.size() == 1 && context.scope.book.signature.is_design() &&
            method[0].value.op == Op::Field);
    return fields_called(syntax[0].token.spelling, method[0], context.scope);
}

// (columns ROW NAMES), as in edges[i] = [u_i, v_i], which also says how many there are.
Formula named_columns(const Syntax& syntax, const Context& context) {
    Scope& scope = context.scope;
    const std::vector<Token> names = syntax[1].leaves();
    return every(referents(syntax[0], context), [&](const Referent& whole) {
        const Formula& row = whole.value;
        require(context.is_asserted && row.is_path() && row.op != Op::Character);
        const Format& format = scope.format_of(row);
        require(format.type.is_array() &&
                common_size(format, scope.book).value_or(names.size()) == names.size());
        for (std::size_t at = 0; at < names.size(); ++at) {
            const Formula column =
                format.is_string() ? character_of(row, constant(at)) : item_of(row, format, constant(at));
            define_column(names[at].spelling, column, context);
        }
        return equal(size_of(row, format), constant(names.size()));
    });
}

constexpr Head structure_table[] = {
    {"linked all-linked", linked},
    {"calls calls-each", number_of_calls},
    {"argument", arguments_of},
    {"columns", named_columns},
};

}  // namespace

const std::span<const Head> structure_heads = structure_table;

void define_column(const std::string& spelling, const Formula& path, const Context& context) {
    const Term row = all_at(context.formats(), path[0].place);
    Name name = {spelling, {{path, row.loops}, path[0].place, false, true}};
    name.meant.value.operands[0] = row.value;
    require(path[1].op == Op::Constant && covers_place(path[0]));
    if (path[0].op == Op::Item) name.letter = path[0][1].which;
    std::vector<Name>& names = context.scope.known.names;
    const auto is_twin = [&](const Name& other) {
        return other.meant.value == name.meant.value && other.spelling == spelling;
    };
    if (!any_item(names, is_twin)) names.push_back(std::move(name));
}

}  // namespace tckit::grammar
