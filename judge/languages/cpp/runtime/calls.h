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

// For nodes.h. A row of -1 is null. A node that is new to the answer gets the next row, and is `read` in
// turn.
void tckit_take_table(int table, unsigned width, void* (*make)(),
                      void (*fill)(void*, const int*, const int*));
void* tckit_node_at(int table, int row);
int tckit_row_of(int number, const void* node);
void tckit_give_table(int number, void (*read)(const void*));
void tckit_put_cell(int cell);
int tckit_put_item(int item);  // onto the lists; returns its place
}
