// call: canPlaceFlowers(int[] flowerbed, int n)
// examples: ac85 0ba9
// settles: a793
// assume: flowerbed[i] + flowerbed[i + 1] <= 1
