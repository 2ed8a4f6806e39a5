// The types that a source leaves open: which class its Node is, and what a Python head does not say.
#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/literal_reader.h"
#include "statement/leetcode/fitting.h"

namespace tckit {
namespace {

const PhraseList node_words = {"linked list", "linked-list", "binary tree", "search tree",
                               "Node.val",    "链表",        "二叉"};

// The first row whose words a page has, and none of whose others.
struct NodeSign {
    Scalar declared;
    Scalar meant;
    PhraseList words;
    PhraseList unless = {};
};

const NodeSign node_signs[] = {
    {Scalar::SomeNode, Scalar::QuadNode, {"quad-tree", "quad tree", "quadtree", "四叉树"}},
    {Scalar::SomeNode, Scalar::NaryNode, {"n-ary", "nary-tree", "n 叉树", "n叉树"}},
    {Scalar::SomeNode, Scalar::RandomNode, {"random pointer", "node.random", "随机指针"}, {"binary tree"}},
    {Scalar::SomeNode, Scalar::MultilevelNode, {"child pointer", "multilevel", "子指针"}, {"binary tree"}},
    {Scalar::SomeNode, Scalar::GraphNode, {"neighbors", "adjacency list", "邻居"}},
    {Scalar::SomeNode, Scalar::NextNode, {"next pointer", "next right", "next 指针"}, {"linked list"}},
    {Scalar::SomeNode, Scalar::CircularNode, {"circular linked list", "循环"}, {"tree", "doubly", "树"}},
    {Scalar::ListNode, Scalar::CircularList, {"circular linked list", "循环链表"}, {"cycle"}},
};

// What a parameter of the site's own is, by the start of its name and a word of the page.
struct NameSign {
    std::string_view name;
    PhraseList words;
    Type type;
};

const NameSign name_signs[] = {
    {"master", {"master.guess"}, {Scalar::Master}},
    {"mountain", {"mountainarray"}, {Scalar::MountainArray}},
    {"customfunction", {"customfunction"}, {Scalar::CustomFunction}},
    {"nested", {"nestedinteger"}, {Scalar::NestedInteger, 1}},
    {"employees", {"subordinates"}, {Scalar::Employee, 1}},
};

std::string in_small_letters(std::string_view text) {
    std::string small(text);
    for (char& c : small) c = scan::to_lower(c);
    return small;
}

void settle_class(Type& type, std::string_view prose) {
    for (const NodeSign& sign : node_signs)
        if (type.scalar == sign.declared && mentions(prose, sign.words) && !mentions(prose, sign.unless))
            type.scalar = sign.meant;
}

// An array may be a list or a tree. Only LeetCode's own names tell.
Type type_by_name(const std::string& name, std::string_view prose) {
    for (const NameSign& sign : name_signs)
        if (name.starts_with(sign.name) && mentions(prose, sign.words)) return sign.type;
    Type node = {Scalar::SomeNode};
    settle_class(node, prose);
    const bool is_root = name.starts_with("root"), is_head = name.starts_with("head") || name == "node";
    if (node.scalar != Scalar::SomeNode && (is_root || is_head || name.starts_with("quadtree"))) return node;
    if (!mentions(prose, node_words) || (name == "node" && !mentions(prose, {"linked", "链表"})))
        return untyped;
    return is_root ? Type{Scalar::TreeNode} : is_head ? Type{Scalar::ListNode} : untyped;
}

// The narrowest of Python's types that all of these are literals of.
std::optional<Type> type_shown_by(const std::vector<std::string_view>& texts) {
    const auto is_hollow = [](std::string_view text) { return text.find_first_not_of("[], ") == scan::npos; };
    if (every_item(texts, is_hollow)) return std::nullopt;
    for (std::uint8_t depth = 0; depth <= 4; ++depth) {
        for (const Scalar scalar :
             {Scalar::Void, Scalar::Long, Scalar::Double, Scalar::Boolean, Scalar::String}) {
            const Type type = {scalar, depth};
            const auto fits = [&](std::string_view text) {
                return read_literal(text, type, Dialect::Json).value.has_value();
            };
            if ((scalar != Scalar::Void || depth == 0) && every_item(texts, fits)) return type;
        }
    }
    return std::nullopt;
}

// Beside nodes, an array may be more of them, and a number may be one.
void settle(Type& type, const std::vector<std::string_view>& texts, const std::string& name,
            std::string_view prose) {
    if (type != untyped) return;
    const std::optional<Type> shown = type_shown_by(texts);
    const bool may_be_nodes =
        mentions(prose, node_words) &&
        ((shown && shown->is_array()) || name == "p" || name == "q" || name == "target" || name == "node");
    if (!shown || may_be_nodes)
        throw Error("the examples do not settle the type of " + name + "; annotate it in the source");
    type = *shown;
}

}  // namespace

Declared with_site_classes(Declared declared, std::string_view prose) {
    const std::string words = in_small_letters(prose);
    for (Method& method : declared.methods) {
        for (Parameter& param : method.params) {
            if (param.type == untyped) param.type = type_by_name(in_small_letters(param.name), words);
            settle_class(param.type, words);
        }
        settle_class(method.returns, words);
        if (method.returns == Type{Scalar::NextNode}) method.returns = {Scalar::NextRows};
        // In C++ it is the parent class that takes the numbers.
        if (method.name == declared.class_name && method.params.size() == 1 &&
            contains(prose, "Iterator<int"))
            method.params[0] = {"nums", {Scalar::Iterator}};
    }
    if (contains(prose, "Iterator<int") && position_of(declared.methods, "hasNext") == scan::npos)
        declared.methods.push_back({"hasNext", {}, {Scalar::Boolean}});  // it may inherit that
    return declared;
}

bool is_wholly_typed(const Method& method) {
    const auto is_known = [](Type type) { return type != untyped && type.scalar != Scalar::SomeNode; };
    return method.foreign_type.empty() && is_known(method.returns) &&
           every_item(method.params, [&](const Parameter& param) { return is_known(param.type); });
}

void require_known_types(const Method& method) {
    if (mentions(method.foreign_type, {"function<", "Runnable", "IntConsumer", "Callable"}))
        throw Error(cited(method.name) + " takes a function; a problem about threads cannot be judged");
    if (!method.foreign_type.empty())
        throw Error(cited(method.name) + " has the type " + cited(method.foreign_type) +
                    "; a problem with that class or interface cannot be judged");
    const auto is_some_node = [](const Parameter& param) { return param.type.scalar == Scalar::SomeNode; };
    if (method.returns.scalar == Scalar::SomeNode || any_item(method.params, is_some_node))
        throw Error(cited(method.name) +
                    " has a `Node`, and no statement shows it to be one that can be judged");
}

Columns::Columns(const Method& method, std::span<const Sample> samples) : Columns(method) {
    for (const Sample& sample : samples)
        add(in_order(sample.input, method.params), sample.output.empty() ? nullptr : sample.output.data());
}

void Columns::add(const std::vector<Field>& args, const Field* result) {
    for (std::size_t i = 0; i < std::min(args.size(), size() - 1); ++i) at(i).push_back(args[i].text);
    if (result != nullptr) back().push_back(result->text);
}

void Columns::settle_types(Method& method, std::string_view prose) const {
    for (std::size_t i = 0; i + 1 < size(); ++i)
        settle(method.params[i].type, at(i), method.params[i].name, prose);
    settle(method.returns, back(), "the result of " + method.name, prose);
}

}  // namespace tckit
