export const games: string = `
1889 | Nintendo is founded, to make playing cards | It is still based in Kyoto. | Nintendo
1896 | Ludo is patented | It is a simpler form of the Indian game pachisi. | Ludo
* 1913 | Arthur Wynne's first crossword is printed in New York | It was shaped like a diamond, and called a "word-cross". | Crossword | The first crossword is printed
* 1935 | Parker Brothers start selling Monopoly | It grew from Lizzie Magie's game against landlords. | Monopoly (game)
1938 | Alfred Butts invents the game that becomes Scrabble | He counted letters in a newspaper to choose the tiles. | Scrabble
1949 | Cluedo goes on sale | A musician thought it up during air raids. | Cluedo
1949 | Lego makes its first plastic bricks | Its name comes from the Danish for "play well". | Lego
1950 | The Magic Eight Ball goes on sale | A die with twenty faces floats inside it. | Magic 8 Ball
1957 | The board game Risk is invented | A French film director made it. | Risk (game)
1957 | Wham-O starts making the Frisbee | It is named after a pie company, whose tins students threw. | Frisbee
* 1959 | The Barbie doll goes on sale | Ruth Handler named the doll after her daughter. | Barbie | Barbie goes on sale
1959 | The board game Diplomacy is published | It has no dice, only promises. | Diplomacy (game)
1960 | The Game of Life board game goes on sale | Players drive little cars filled with pegs. | The Game of Life
1970 | The code game Mastermind is invented | Its inventor, Mordecai Meirowitz, was an Israeli postmaster. | Mastermind (board game)
1972 | Bobby Fischer beats Boris Spassky at chess | The match in Reykjavík became a contest of the Cold War. | World Chess Championship 1972
* 1972 | Atari releases Pong | Its first machine broke down because it was full of coins. | Pong
* 1974 | Ernő Rubik invents his cube | It took him about a month to solve it. | Rubik's Cube
* 1978 | Space Invaders reaches the arcades | The aliens speed up because fewer of them are quicker to draw. | Space Invaders
1979 | Asteroids reaches the arcades | It is drawn in glowing lines. | Asteroids (video game)
* 1980 | Pac-Man reaches the arcades | Each of its four ghosts hunts in its own way. | Pac-Man
1981 | Mario first appears, in Donkey Kong | He was then a carpenter called Jumpman. | Mario
1981 | Frogger reaches the arcades | A frog has to cross a road and a river. | Frogger
1981 | Galaga reaches the arcades | A captured ship can be won back, to fire side by side. | Galaga
1983 | Nintendo's Famicom goes on sale in Japan | The rest of the world knew it as the NES. | Nintendo Entertainment System
1983 | My Little Pony goes on sale | Each pony has its own mark on its flank. | My Little Pony
* 1985 | Super Mario Bros. is released | Its clouds and bushes are the same shape. | Super Mario Bros.
1985 | Garry Kasparov becomes world chess champion | He was twenty-two. | Garry Kasparov
1986 | The first Legend of Zelda game is released | Its hero is called Link; Zelda is the princess. | The Legend of Zelda (video game) | The first Legend of Zelda is released
1986 | The first Metroid game is released | Its armoured hero turns out to be a woman. | Metroid (video game) | The first Metroid is released
* 1989 | The Game Boy goes on sale | Outside Japan it came with Tetris. | Game Boy
1989 | The video game SimCity is released | It cannot be won. | SimCity (1989 video game) | SimCity is released
1989 | The first Prince of Persia game is released | Its maker traced film of his brother running and jumping. | Prince of Persia (1989 video game) | The first Prince of Persia is released
1990 | The video game The Secret of Monkey Island is released | Its sword fights are won with insults. | The Secret of Monkey Island | The Secret of Monkey Island is released
1991 | The first World Scrabble Championship is held | It was played in London. | World Scrabble Championship
1991 | Sonic the Hedgehog first runs | He was Sega's answer to Mario. | Sonic the Hedgehog (1991 video game)
1991 | The video game Lemmings is released | They walk off cliffs unless you give them jobs. | Lemmings (video game) | Lemmings is released
* 1993 | The video game Doom is released | People have since made it run on almost anything. | Doom (1993 video game) | Doom is released
1993 | The video game Myst is released | It made many people buy a CD drive. | Myst | Myst is released
* 1994 | The first PlayStation goes on sale | It grew from a failed deal between Sony and Nintendo. | PlayStation (console)
1995 | The board game The Settlers of Catan is published | Its German inventor was a dental technician. | Catan | The Settlers of Catan is published
1995 | The video game Chrono Trigger is released | Its heroes travel through time. | Chrono Trigger | Chrono Trigger is released
* 1996 | The first Pokémon games are released | There were a hundred and fifty-one to catch. | Pikachu
1996 | The Tamagotchi goes on sale | The pocket pet died if it was neglected. | Tamagotchi
1996 | The first Resident Evil game is released | It is set in a mansion full of zombies. | Resident Evil (1996 video game) | The first Resident Evil is released
1996 | Mario first runs about in three dimensions | He enters each world by jumping into a painting. | Super Mario 64
1996 | The video game Crash Bandicoot is released | He became an unofficial mascot of the PlayStation. | Crash Bandicoot (video game) | Crash Bandicoot is released
1997 | The computer Deep Blue wins a match against Garry Kasparov | No machine had beaten a world champion in a match before. | Deep Blue (chess computer)
1997 | Final Fantasy VII is released | It came on three discs. | Final Fantasy VII
1997 | The first Grand Theft Auto game is released | It was made in Dundee, and seen from above. | Grand Theft Auto (video game) | The first Grand Theft Auto is released
1997 | The video game Age of Empires is released | Its tribes advance from the Stone Age to the Iron Age. | Age of Empires (video game) | Age of Empires is released
1997 | GoldenEye brings James Bond to Nintendo's console | Four players could share one screen. | GoldenEye 007 (1997 video game)
1998 | Furby goes on sale | It starts out speaking Furbish. | Furby
1998 | The video game Half-Life is released | Its hero is a physicist with a crowbar. | Half-Life (video game) | Half-Life is released
1998 | Zelda's Ocarina of Time is released | Players learn tunes on the controller. | The Legend of Zelda: Ocarina of Time
1998 | The video game Metal Gear Solid is released | Its hero hides in a cardboard box. | Metal Gear Solid (1998 video game) | Metal Gear Solid is released
1999 | Beyblade spinning tops go on sale | They are based on a traditional Japanese top. | Beyblade
1999 | The first Silent Hill game is released | Its fog hid what the console could not draw. | Silent Hill (video game) | The first Silent Hill is released
1999 | The video game RollerCoaster Tycoon is released | One man wrote it, almost all in assembly language. | RollerCoaster Tycoon (video game) | RollerCoaster Tycoon is released
1999 | The first Super Smash Bros. game is released | Nintendo's heroes knock each other off the stage. | Super Smash Bros. (video game) | The first Super Smash Bros. is released
2000 | Sony's second PlayStation goes on sale | It also played DVDs. | PlayStation 2
2001 | The first Xbox goes on sale | It came out with Halo. | Xbox (console)
2001 | Bratz dolls go on sale | They were Barbie's first serious rival in years. | Bratz
2001 | The first Halo game is released | It is set on a ring-shaped world. | Halo: Combat Evolved | The first Halo is released
2004 | The video game World of Warcraft is released | At its peak it had about twelve million subscribers. | World of Warcraft | World of Warcraft is released
2004 | The board game Ticket to Ride is published | Players build railways across North America. | Ticket to Ride (board game) | Ticket to Ride is published
2004 | The Nintendo DS goes on sale | It had two screens and a stylus. | Nintendo DS
2004 | Grand Theft Auto: San Andreas is released | Its map has three whole cities. | Grand Theft Auto: San Andreas
2005 | The video game Guitar Hero is released | It came with a plastic guitar. | Guitar Hero (video game) | Guitar Hero is released
* 2006 | The Wii goes on sale | Players swung its controller like a racket. | Wii
2007 | The video game Portal is released | Its computer promises cake. | Portal (video game) | Portal is released
2007 | The first Assassin's Creed game is released | It is set during the Third Crusade. | Assassin's Creed (video game) | The first Assassin's Creed is released
2007 | Super Mario Galaxy is released | Mario runs right round tiny planets. | Super Mario Galaxy
2007 | The video game BioShock is released | It is set in a ruined city under the sea. | BioShock | BioShock is released
2009 | The video game League of Legends is released | Its world finals fill stadiums. | League of Legends | League of Legends is released
2010 | The video game Fallout: New Vegas is released | It is set in the Mojave Desert after a nuclear war. | Fallout: New Vegas | Fallout: New Vegas is released
* 2011 | Minecraft has its full release | It is among the best-selling games ever made. | Minecraft
2011 | The video game Skyrim is released | Its hero can shout like a dragon. | The Elder Scrolls V: Skyrim | Skyrim is released
2011 | The video game Terraria is released | Players dig and build in a world seen from the side. | Terraria | Terraria is released
2012 | The video game Subway Surfers is released | It was made in Denmark. | Subway Surfers | Subway Surfers is released
2012 | The Wii U goes on sale | Its controller had a screen of its own. | Wii U
2013 | The video game The Last of Us is released | Its plague is based on a real fungus. | The Last of Us (video game) | The Last of Us is released
2013 | Grand Theft Auto V is released | It earned a billion dollars in three days. | Grand Theft Auto V
2015 | The party game Codenames is published | The word game was invented in the Czech Republic. | Codenames (board game) | Codenames is published
2015 | The Witcher's Wild Hunt is released | It is based on a series of Polish novels. | The Witcher 3: Wild Hunt
2015 | The video game Rocket League is released | It is football, played with cars. | Rocket League | Rocket League is released
2015 | The video game Bloodborne is released | Its hunter stalks the streets of a Gothic city. | Bloodborne | Bloodborne is released
* 2016 | Pokémon Go sends players into the streets | It puts its creatures on a map of the real world. | Pokémon Go
2016 | The video game Stardew Valley is released | One person made it, music and all. | Stardew Valley | Stardew Valley is released
2016 | The video game Overwatch is released | Its heroes include a scientist who is a gorilla. | Overwatch (video game) | Overwatch is released
* 2017 | The Nintendo Switch goes on sale | It works both in the hand and on a television. | Nintendo Switch
2017 | Zelda's Breath of the Wild is released | Link can climb almost anything in it. | The Legend of Zelda: Breath of the Wild
2017 | The video game Hollow Knight is released | A tiny team in Adelaide made it. | Hollow Knight | Hollow Knight is released
2017 | The video game Horizon Zero Dawn is released | Its heroine hunts machines shaped like animals. | Horizon Zero Dawn | Horizon Zero Dawn is released
2018 | The video game Among Us is released | It became a hit only two years later. | Among Us | Among Us is released
2018 | Red Dead Redemption's second game is released | Its outlaws ride through the last days of the Wild West. | Red Dead Redemption 2
2019 | The video game Death Stranding is released | Its hero delivers parcels across a ruined America. | Death Stranding | Death Stranding is released
2020 | The video game Animal Crossing: New Horizons is released | Many people spent lockdown on its islands. | Animal Crossing: New Horizons | Animal Crossing: New Horizons is released
2020 | The video game Genshin Impact is released | It was made in Shanghai. | Genshin Impact | Genshin Impact is released
2020 | The video game Ghost of Tsushima is released | It is set during the Mongol invasion of Japan. | Ghost of Tsushima | Ghost of Tsushima is released
2021 | The video game It Takes Two is released | It cannot be played alone. | It Takes Two (video game) | It Takes Two is released
2023 | The video game Hogwarts Legacy is released | It is set a century before Harry Potter. | Hogwarts Legacy | Hogwarts Legacy is released
2023 | Zelda's Tears of the Kingdom is released | Players glue together their own vehicles. | The Legend of Zelda: Tears of the Kingdom
2024 | The video game Black Myth: Wukong is released | It is based on Journey to the West. | Black Myth: Wukong | Black Myth: Wukong is released
`;
