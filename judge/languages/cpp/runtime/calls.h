// What the glue may ask of the harness. Pasted after the user's code, so it is C++98 and includes nothing.
// Only plain data crosses, so the harness works whatever the solution did to std::vector.
extern "C" {

void tckit_take(void*, unsigned long);
void tckit_give(const void*, unsigned long);

// Around each call of the user's code.
void tckit_calling();
void tckit_returned();

// An input's outputs are all given. Returns only if another input follows.
void tckit_answered();

// A node of a list has one child, and one of a tree two.
struct tckit_node_kind {
    int children;
    void* (*make)(int value);
    long long (*value)(void* node);
    void* (*child)(void* node, int side);
    void (*link)(void* node, int side, void* child);
};

void* tckit_take_nodes(const tckit_node_kind*);
void tckit_give_nodes(const tckit_node_kind*, void* root, bool root_alone);

// These two are about the input's first list or tree.
void* tckit_node_with(int value);
void tckit_tie_tail(int index);
}
