// call: reachingPoints(int sx, int sy, int tx, int ty)
// examples: cd4e 4803 6800

// Walks from the start in long strides, and may miss by one.
void generate(int& sx, int& sy, int& tx, int& ty, mt19937_64& random, double scale) {
    const int most = size_at(random, scale, 2, 1e9 - 1);
    tx = sx = magnitude(random, 1, most / 2);
    ty = sy = magnitude(random, 1, most / 2);
    while (tx + ty <= most) {
        auto [moved, other] = one_in(random, 2) ? tie(tx, ty) : tie(ty, tx);
        moved += other * magnitude(random, 1, (most - moved) / other);
    }
    tx += one_in(random, 3);
}

void prove() {
    PROVE(sometimes(
        generate, [](int sx, int sy, int tx, int ty) { return tx > 1000 && gcd(tx, ty) == gcd(sx, sy); }, 1,
        1, 1, 1));
}
