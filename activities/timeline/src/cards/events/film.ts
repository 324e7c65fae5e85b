export const film: string = `
* 1895 | The Lumière brothers show films to the Paris public | Each film lasted less than a minute. | Auguste and Louis Lumière
1902 | Georges Méliès films A Trip to the Moon | Its capsule lands in the Moon's eye. | A Trip to the Moon
1913 | Raja Harishchandra, India's first feature film, opens | Men played all its women's parts. | Raja Harishchandra
1922 | The vampire film Nosferatu opens | Bram Stoker's widow sued, and most copies were destroyed. | Nosferatu
1923 | The Hollywood Sign goes up | It advertised houses, and read "Hollywoodland". | Hollywood Sign
1925 | Eisenstein's Battleship Potemkin opens | A pram rolls down the Odessa steps in its best-known scene. | Battleship Potemkin
1927 | The Jazz Singer brings talking to the cinema | Al Jolson starred, and most of the film is still silent. | The Jazz Singer
1927 | Fritz Lang's Metropolis opens | It has one of the cinema's first robots. | Metropolis (1927 film)
* 1928 | Mickey Mouse stars in Steamboat Willie | Walt Disney did the voices himself. | Steamboat Willie
1929 | The first Oscars are handed out | The ceremony took about fifteen minutes. | Academy Awards
1931 | Boris Karloff plays Frankenstein's monster | The flat head and neck bolts are the film's invention. | Frankenstein (1931 film)
* 1933 | King Kong first climbs the Empire State Building | The ape was a small model, moved a frame at a time. | King Kong (1933 film)
1934 | Donald Duck first appears | His first cartoon was The Wise Little Hen. | Donald Duck
1936 | The BBC begins a regular television service | It came from Alexandra Palace, in London. | BBC Television
1936 | Chaplin's Modern Times opens | The Tramp is pulled through the cogs of a factory machine. | Modern Times (film)
* 1937 | Disney's Snow White has its premiere | It was the studio's first full-length film. | Snow White and the Seven Dwarfs (1937 film)
* 1939 | The film The Wizard of Oz is released | Judy Garland sings "Over the Rainbow" in it. | The Wizard of Oz
1939 | Gone with the Wind opens | It runs for almost four hours. | Gone with the Wind (film)
1940 | Tom and Jerry first appear | In their first cartoon the cat was called Jasper. | Tom and Jerry
1940 | Disney's Fantasia opens | Mickey plays the sorcerer's apprentice. | Fantasia (1940 film)
1941 | Citizen Kane opens | Orson Welles was twenty-five. | Citizen Kane
* 1942 | Casablanca has its premiere | Nobody in it says "Play it again, Sam". | Casablanca (film)
1942 | Bambi opens | It is based on an Austrian novel. | Bambi
1946 | The first Cannes Film Festival is held | The war had put it off for seven years. | Cannes Film Festival
1946 | It's a Wonderful Life opens | Television later made it a Christmas favourite. | It's a Wonderful Life
1951 | I Love Lucy is first shown | Its two stars were married in real life. | I Love Lucy
1952 | Singin' in the Rain opens | It is about the coming of sound to Hollywood. | Singin' in the Rain
1954 | Godzilla first attacks Tokyo | The monster was an actor in a rubber suit. | Godzilla
1955 | James Dean dies in a car crash | He had starred in only three films. | James Dean
1959 | Ben-Hur opens | It won eleven Oscars. | Ben-Hur (1959 film)
1959 | Some Like It Hot opens | Its last line is "Nobody's perfect". | Some Like It Hot
* 1960 | Hitchcock's Psycho opens | The blood in the shower was chocolate syrup. | Psycho (1960 film)
1960 | Coronation Street is first shown | It is the longest-running soap opera on television. | Coronation Street
1961 | Breakfast at Tiffany's opens | Audrey Hepburn sings "Moon River" in it. | Breakfast at Tiffany's (film)
* 1962 | The first James Bond film, Dr. No, opens | Sean Connery played Bond. | Dr. No (film)
1962 | Marilyn Monroe dies | She was born Norma Jeane Mortenson. | Marilyn Monroe
1962 | Lawrence of Arabia opens | It made Peter O'Toole a star. | Lawrence of Arabia (film)
1963 | Doctor Who is first shown | Its time machine looks like a police box. | Doctor Who
1964 | Mary Poppins opens | It was Julie Andrews's first film. | Mary Poppins (film)
* 1965 | The film The Sound of Music opens | It was shot in and around Salzburg. | The Sound of Music (film)
1966 | Star Trek is first shown on television | It was cancelled after three seasons. | Star Trek: The Original Series
1967 | Disney's cartoon The Jungle Book opens | It was the last cartoon that Walt Disney oversaw. | The Jungle Book (1967 film)
1969 | Sesame Street is first shown | Jim Henson made its puppets. | Sesame Street
* 1972 | The Godfather opens | Marlon Brando refused the Oscar that he won for it. | The Godfather
1973 | Bruce Lee dies | Enter the Dragon opened days later. | Bruce Lee
* 1975 | Jaws opens | The model shark kept breaking, so it is seldom seen. | Jaws (film)
1975 | One Flew Over the Cuckoo's Nest opens | It won all five of the main Oscars. | One Flew Over the Cuckoo's Nest (film)
1976 | Rocky opens | Sylvester Stallone wrote it for himself. | Rocky
* 1977 | The first Star Wars film opens | Its desert scenes were shot in Tunisia. | Star Wars (film)
1978 | The film Grease opens | It stars John Travolta and Olivia Newton-John. | Grease (film)
1979 | Alien opens | The Swiss artist H. R. Giger designed the creature. | Alien (film)
1979 | Apocalypse Now opens | It moves Heart of Darkness to the Vietnam War. | Apocalypse Now
1980 | The Shining opens | Stephen King disliked Kubrick's version of his book. | The Shining (film)
1980 | CNN goes on the air | It was the first channel to show news all day and night. | CNN
* 1981 | Raiders of the Lost Ark opens | It was the first Indiana Jones film. | Raiders of the Lost Ark
* 1982 | E.T. phones home | It was the highest-earning film for a decade. | E.T. the Extra-Terrestrial
1982 | Blade Runner opens | It is based on a novel by Philip K. Dick. | Blade Runner
1984 | Ghostbusters opens | A giant marshmallow man attacks New York. | Ghostbusters
1984 | The Terminator opens | Its best-known line is "I'll be back". | The Terminator
* 1985 | Back to the Future opens | Its time machine is a DeLorean. | Back to the Future
1986 | Top Gun opens | Tom Cruise plays a pilot called Maverick. | Top Gun
1987 | Dirty Dancing opens | It is set at a holiday resort in the Catskills. | Dirty Dancing
1988 | Die Hard opens | People still argue about whether it is a Christmas film. | Die Hard
* 1989 | The Simpsons gets its own series | Matt Groening named most of the family after his own. | The Simpsons
1989 | Dead Poets Society opens | Robin Williams tells his class to seize the day. | Dead Poets Society
1990 | Home Alone opens | Macaulay Culkin was ten. | Home Alone
1990 | Mr. Bean is first shown | Rowan Atkinson hardly says a word in it. | Mr. Bean
1991 | The Silence of the Lambs opens | Anthony Hopkins plays Hannibal Lecter. | The Silence of the Lambs (film)
* 1993 | Jurassic Park opens | It mixed computer dinosaurs with full-size models. | Jurassic Park
1993 | Schindler's List opens | Spielberg shot it in black and white. | Schindler's List
1993 | Groundhog Day opens | Bill Murray lives the same day over and over. | Groundhog Day (film)
* 1994 | The Lion King opens | Elton John and Tim Rice wrote its songs. | The Lion King
1994 | Pulp Fiction opens | It tells its stories out of order. | Pulp Fiction
1994 | The Shawshank Redemption opens | It did poorly in cinemas, and became a favourite later. | The Shawshank Redemption
1994 | Forrest Gump opens | Its hero's mother says that life is like a box of chocolates. | Forrest Gump
* 1995 | Toy Story opens | It was the first feature film made wholly by computer. | Toy Story
* 1997 | The film Titanic opens | It was the first film to earn a billion dollars. | Titanic (1997 film)
1997 | Teletubbies is first shown | Its sun has a baby's face. | Teletubbies
1998 | The Truman Show opens | Its hero does not know that his life is on television. | The Truman Show
* 1999 | The Matrix opens | Neo must choose between a red pill and a blue one. | The Matrix
1999 | SpongeBob SquarePants is first shown | Its creator had taught marine biology. | SpongeBob SquarePants
1999 | The Sopranos is first shown | A New Jersey mob boss starts seeing a therapist. | The Sopranos
2000 | Gladiator opens | Russell Crowe won an Oscar as Maximus. | Gladiator (2000 film)
2000 | Crouching Tiger, Hidden Dragon opens | Its fighters duel in the tops of bamboo. | Crouching Tiger, Hidden Dragon
2001 | Shrek opens | It won the first Oscar for an animated feature. | Shrek
* 2001 | The first Harry Potter film opens | Seven more followed. | Harry Potter and the Philosopher's Stone (film)
2003 | Finding Nemo opens | A clownfish searches for his son as far as Sydney. | Finding Nemo
2003 | The first Pirates of the Caribbean film opens | It is based on a ride at Disneyland. | Pirates of the Caribbean: The Curse of the Black Pearl
2006 | The Devil Wears Prada opens | Meryl Streep plays a fearsome fashion editor. | The Devil Wears Prada (film)
2007 | The Big Bang Theory is first shown | A real physicist checked its whiteboards. | The Big Bang Theory
2008 | The Dark Knight opens | Heath Ledger won an Oscar for its Joker after his death. | The Dark Knight
2008 | Breaking Bad is first shown | A chemistry teacher turns to making drugs. | Breaking Bad
2008 | Slumdog Millionaire opens | A young man from Mumbai goes on a quiz show. | Slumdog Millionaire
2008 | WALL-E opens | Its first half hour has almost no talking. | WALL-E
* 2009 | Avatar opens | It is set on a moon called Pandora. | Avatar (2009 film)
2010 | Inception opens | It ends on a spinning top. | Inception
* 2011 | Game of Thrones is first shown | Much of it was filmed in Northern Ireland. | Game of Thrones
* 2013 | Frozen opens | It was inspired by Andersen's The Snow Queen. | Frozen (2013 film)
2014 | Interstellar opens | The physicist Kip Thorne helped to picture its black hole. | Interstellar (film)
2014 | The Grand Budapest Hotel opens | Wes Anderson's hotel was a pink miniature. | The Grand Budapest Hotel
2016 | Stranger Things is first shown | Its other world is the Upside Down. | Stranger Things
2016 | La La Land opens | At the Oscars it was named best picture by mistake. | La La Land
2016 | Moana opens | It draws on the voyages of the Polynesians. | Moana (2016 film)
2017 | Coco opens | It is set on Mexico's Day of the Dead. | Coco (2017 film)
2018 | Black Panther opens | It is set in the hidden kingdom of Wakanda. | Black Panther (film)
2019 | Parasite opens | It was the first film not in English to win the Oscar for best picture. | Parasite (2019 film)
2019 | Avengers: Endgame opens | It was briefly the highest-earning film ever. | Avengers: Endgame
2020 | Bridgerton is first shown | Its string quartets play pop songs. | Bridgerton
2022 | Everything Everywhere All at Once opens | Michelle Yeoh won an Oscar for it. | Everything Everywhere All at Once
* 2023 | Barbie and Oppenheimer open on the same day | Many people went to see both. | Barbie (film)
`;
