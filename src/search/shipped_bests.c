#include "base/array.h"
#include "search/solver_best.h"

/*
 * Each entry is the score of "solve --shortest". Where that beats par, tests/data/solver-best holds
 * the play. Levels are found by their fingerprint, so an entry also applies to a saved game, and
 * does not apply to an edited level. A released score must not fall, or platinum would be lost.
 */
static const struct {
    uint64_t fingerprint;
    struct solver_best best;
} levels[] = {
    {UINT64_C(0xd6ab149359ce4e81), {2.75}},      /* shade/01 */
    {UINT64_C(0x2de52b40f9055f2d), {2.36}},      /* shade/02 */
    {UINT64_C(0x01af5d78a8f0836c), {3.39}},      /* shade/03 */
    {UINT64_C(0x495557e4a54a001f), {3.53}},      /* shade/04 */
    {UINT64_C(0x59bd19c6b16ecd59), {4.76}},      /* shade/05 */
    {UINT64_C(0xc53c30e9bbe491f7), {9.19}},      /* shade/06 */
    {UINT64_C(0x1f4e8dd73e8167b4), {6.74}},      /* shade/07 */
    {UINT64_C(0x9148b391933e354a), {8.73}},      /* shade/08 */
    {UINT64_C(0xdf2b2f476436626d), {7.88}},      /* shade/09 */
    {UINT64_C(0xd37d438f0225b4dc), {10.23}},     /* shade/10 */
    {UINT64_C(0xd6d2b5523fa6a320), {9.13}},      /* shade/11 */
    {UINT64_C(0xd2bf735917427843), {10.40}},     /* shade/12 */
    {UINT64_C(0x55d1f005d8d6c0ed), {10.00}},     /* shade/13 */
    {UINT64_C(0xc490c1c9a2399d70), {12.27}},     /* shade/14 */
    {UINT64_C(0x866147639b8d553e), {8.96}},      /* shade/15 */
    {UINT64_C(0xb67e98fe3a22dfbe), {11.08}},     /* shade/16 */
    {UINT64_C(0x1d078ea87beb2344), {9.78}},      /* shade/17 */
    {UINT64_C(0x21149b66c014519c), {23.86}},     /* shade/18 */
    {UINT64_C(0xc027485033fead90), {11.90}},     /* shade/19 */
    {UINT64_C(0x3dbb34e5b2ec0f83), {13.60}},     /* shade/20 */
    {UINT64_C(0xb8887cb758cbaded), {7.80}},      /* shade/21 */
    {UINT64_C(0xcce97da3bb079767), {26.19}},     /* shade/22 */
    {UINT64_C(0x7409ccc6b907000e), {9.98}},      /* shade/23 */
    {UINT64_C(0x35993120567991b7), {19.95}},     /* shade/24 */
    {UINT64_C(0xcfa55198f39b0048), {12.47}},     /* shade/25 */
    {UINT64_C(0xb6bf355c7d4115c5), {18.20}},     /* shade/26 */
    {UINT64_C(0x0468f352238f2b1a), {14.62}},     /* shade/27 */
    {UINT64_C(0x45e51293dc54f299), {24.70}},     /* shade/28 */
    {UINT64_C(0x7f5a12b6bc516ce1), {3.06}},      /* lava/01 */
    {UINT64_C(0xa84b0f7d98093460), {1.35}},      /* lava/02 */
    {UINT64_C(0xefc523d55c9a67e0), {10.74}},     /* lava/03 */
    {UINT64_C(0xa3f2fbe86388eb41), {9.99}},      /* lava/04 */
    {UINT64_C(0x3a1d9584093aa31a), {9.21}},      /* lava/05 */
    {UINT64_C(0xa11b708d5271955e), {8.61}},      /* lava/06 */
    {UINT64_C(0xe6bd93394554fad6), {10.21}},     /* lava/07 */
    {UINT64_C(0x3acc38dd8cc04dfa), {12.44}},     /* lava/08 */
    {UINT64_C(0xfb6be0b2d78d8195), {10.78}},     /* lava/09 */
    {UINT64_C(0xadd2571e3698fd31), {25.87}},     /* lava/10 */
    {UINT64_C(0x888f47e827f7160f), {14.94}},     /* lava/11 */
    {UINT64_C(0x14327b30ca26533f), {32.49}},     /* lava/12 */
    {UINT64_C(0x8afd3fbc20fff293), {19.49}},     /* lava/13 */
    {UINT64_C(0x09138fe292fe44e1), {24.20}},     /* lava/14 */
    {UINT64_C(0x9c4bdc42d6b0cafe), {20.92}},     /* lava/15 */
    {UINT64_C(0x1b20dea2ea7cca24), {30.27}},     /* lava/16 */
    {UINT64_C(0xf44d257dca039cf2), {27.07}},     /* lava/17 */
    {UINT64_C(0x9c910f82556f6e7d), {21.48}},     /* lava/18 */
    {UINT64_C(0x397060df82f63ff3), {26.15}},     /* lava/19 */
    {UINT64_C(0xbb5094ac6d6c2e34), {32.07}},     /* lava/20 */
    {UINT64_C(0xf9b0312295a3e017), {14.96}},     /* lava/21 */
    {UINT64_C(0x3c5b64e48a60425d), {29.00}},     /* lava/22 */
    {UINT64_C(0x24d62431c0c03287), {22.62}},     /* lava/23 */
    {UINT64_C(0x7710c662c7f2891e), {23.78}},     /* lava/24 */
    {UINT64_C(0x627a8c717351682d), {24.80}},     /* lava/25 */
    {UINT64_C(0x41acc921e8db3402), {20.36}},     /* lava/26 */
    {UINT64_C(0xe0bc3427e246c642), {43.38}},     /* lava/27 */
    {UINT64_C(0xfc8d58e47de6a17a), {39.68}},     /* lava/28 */
    {UINT64_C(0x72897f73c7cf2cec), {5.50}},      /* bullets/01 */
    {UINT64_C(0x609f6fb1d2dbdee2), {5.50}},      /* bullets/02 */
    {UINT64_C(0x97f9ad57c97babf6), {9.53}},      /* bullets/03 */
    {UINT64_C(0xb86bd2bf5d137b83), {5.53}},      /* bullets/04 */
    {UINT64_C(0x36390301fabcd0b8), {8.70}},      /* bullets/05 */
    {UINT64_C(0xa44d4024d14a7f8a), {11.10}},     /* bullets/06 */
    {UINT64_C(0xc972438a486333e1), {12.70}},     /* bullets/07 */
    {UINT64_C(0xa2a5f33792bf6155), {14.33}},     /* bullets/08 */
    {UINT64_C(0x59663ba477167afe), {8.50}},      /* bullets/09 */
    {UINT64_C(0x5e5d98516389a8f7), {13.77}},     /* bullets/10 */
    {UINT64_C(0xc269a118b2f3fe0d), {14.40}},     /* bullets/11 */
    {UINT64_C(0x96af319e21a89da1), {19.90}},     /* bullets/12 */
    {UINT64_C(0x016127de47ab5658), {11.90}},     /* bullets/13 */
    {UINT64_C(0xa0dae45aed12393a), {19.20}},     /* bullets/14 */
    {UINT64_C(0x98c4156977720693), {20.80}},     /* bullets/15 */
    {UINT64_C(0x9eaef4fe4ba1430f), {23.93}},     /* bullets/16 */
    {UINT64_C(0x8645e763880659d2), {23.10}},     /* bullets/17 */
    {UINT64_C(0x38442f2bce96cba7), {22.30}},     /* bullets/18 */
    {UINT64_C(0x4cdb64bb256a8901), {22.30}},     /* bullets/19 */
    {UINT64_C(0x725c3a3096614f82), {33.20}},     /* bullets/20 */
    {UINT64_C(0x6a29c4c645e1b558), {14.30}},     /* bullets/21 */
    {UINT64_C(0x7d0fe665bf85c76a), {20.77}},     /* bullets/22 */
    {UINT64_C(0x0b4ad392ea04b51a), {27.90}},     /* bullets/23 */
    {UINT64_C(0x4eb212d0c8a4fe5f), {23.23}},     /* bullets/24 */
    {UINT64_C(0x3b6696db4ab8f4a1), {34.17}},     /* bullets/25 */
    {UINT64_C(0x4b38d477b17dce7e), {27.37}},     /* bullets/26 */
    {UINT64_C(0x1cc4b1c88a0073c1), {35.10}},     /* bullets/27 */
    {UINT64_C(0xda1c8be83a278160), {47.90}},     /* bullets/28 */
    {UINT64_C(0xd87f793e66856dd4), {7, true}},   /* key/01 */
    {UINT64_C(0x7679c179df136a90), {7, true}},   /* key/02 */
    {UINT64_C(0x40172c66069df54b), {8, true}},   /* key/03 */
    {UINT64_C(0x422ca1a6a71b0575), {14, true}},  /* key/04 */
    {UINT64_C(0xd6c5448216245d11), {10, true}},  /* key/05 */
    {UINT64_C(0x5c7e477a0a313a39), {35, true}},  /* key/06 */
    {UINT64_C(0x744dab3bee7f5909), {56, true}},  /* key/07 */
    {UINT64_C(0xf94282476ff90fe6), {39, true}},  /* key/08 */
    {UINT64_C(0x294d0a916cd3c731), {45, true}},  /* key/09 */
    {UINT64_C(0x8b24b97a27e0cbf1), {115, true}}, /* key/10 */
    {UINT64_C(0x90f453973f957201), {49, true}},  /* key/11 */
    {UINT64_C(0xb88bdf164c50292d), {96, true}},  /* key/12 */
    {UINT64_C(0x29be11ee4cfc389a), {12, true}},  /* key/13 */
    {UINT64_C(0xe61d7a0ad1030b52), {18, true}},  /* key/14 */
    {UINT64_C(0xa36b4f0d9569ebf2), {14, true}},  /* key/15 */
    {UINT64_C(0x5dce05b97db79425), {23, true}},  /* key/16 */
    {UINT64_C(0xfc78acc81d333866), {23, true}},  /* key/17 */
    {UINT64_C(0xcfae5935cc0276a0), {24, true}},  /* key/18 */
    {UINT64_C(0x2a66c66517d19d87), {27, true}},  /* key/19 */
    {UINT64_C(0xc7d8a7d5e67f5a0d), {29, true}},  /* key/20 */
    {UINT64_C(0x2ef862c4c296aa1f), {17, true}},  /* key/21 */
    {UINT64_C(0x5c813d38e49ebd72), {18, true}},  /* key/22 */
    {UINT64_C(0xa0ba74d46427fc84), {25, true}},  /* key/23 */
    {UINT64_C(0xb93f03d60ed3c97b), {20, true}},  /* key/24 */
    {UINT64_C(0xc4e379de04030048), {35, true}},  /* key/25 */
    {UINT64_C(0x9d4fe25a8db55d94), {40, true}},  /* key/26 */
    {UINT64_C(0x346c750ca8d36180), {39, true}},  /* key/27 */
    {UINT64_C(0x3df75951d44758c7), {38, true}},  /* key/28 */
    {UINT64_C(0xbede4f4186eb674b), {5, true}},   /* pegs/01 */
    {UINT64_C(0xb213650afd6f26e1), {1, true}},   /* pegs/02 */
    {UINT64_C(0x80cafb94894f2778), {6, true}},   /* pegs/03 */
    {UINT64_C(0xdd3f197409cb2f01), {8, true}},   /* pegs/04 */
    {UINT64_C(0x39745c0c36a881b3), {8, true}},   /* pegs/05 */
    {UINT64_C(0x1169aea659c4dcc8), {9, true}},   /* pegs/06 */
    {UINT64_C(0xdba67e1632d5d9f6), {8, true}},   /* pegs/07 */
    {UINT64_C(0xdb9c791d96639936), {18, true}},  /* pegs/08 */
    {UINT64_C(0xf643917a806bc373), {20}},        /* pegs/09 */
    {UINT64_C(0x712abeef5594398b), {19}},        /* pegs/10 */
    {UINT64_C(0xc4a928d83e25d2fe), {23}},        /* pegs/11 */
    {UINT64_C(0x1e5220ea75afc39f), {27}},        /* pegs/12 */
    {UINT64_C(0x8297a51305936d49), {3, true}},   /* pegs/13 */
    {UINT64_C(0x29840eba2d8c05e2), {5, true}},   /* pegs/14 */
    {UINT64_C(0xd5ddbf02c936a543), {7, true}},   /* pegs/15 */
    {UINT64_C(0xe9cef39099a4dd81), {10, true}},  /* pegs/16 */
    {UINT64_C(0xd88a337ee6d2019e), {11, true}},  /* pegs/17 */
    {UINT64_C(0x949d219998923c21), {14, true}},  /* pegs/18 */
    {UINT64_C(0x949b0c4a47535268), {10, true}},  /* pegs/19 */
    {UINT64_C(0x39dbe50d528f9794), {12, true}},  /* pegs/20 */
    {UINT64_C(0x7456f9bdf0f1696b), {3, true}},   /* pegs/21 */
    {UINT64_C(0x0f0099244f4cdcdb), {6, true}},   /* pegs/22 */
    {UINT64_C(0x32f7bcf3312d71a8), {3, true}},   /* pegs/23 */
    {UINT64_C(0xf4e69371171e57db), {9, true}},   /* pegs/24 */
    {UINT64_C(0xd78a472cea035f92), {7, true}},   /* pegs/25 */
    {UINT64_C(0xcfdaa7f4602fb3cf), {12, true}},  /* pegs/26 */
    {UINT64_C(0xa4a51a9b39445d81), {14, true}},  /* pegs/27 */
    {UINT64_C(0x53ac6547675b64b3), {10, true}},  /* pegs/28 */
};

struct solver_best shipped_solver_best(const struct level *level)
{
    uint64_t fingerprint = level_fingerprint(level);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (levels[i].fingerprint == fingerprint)
            return levels[i].best;
    }
    return (struct solver_best){0};
}
