export const film: string = `
* 1895 | The Lumière brothers show films to the Paris public | Each film lasted less than a minute. | Auguste and Louis Lumière
1902 | Georges Méliès films A Trip to the Moon | Its capsule lands in the Moon's eye. | A Trip to the Moon
1913 | Raja Harishchandra, India's first feature film, opens | Men played all its women's parts. | Raja Harishchandra
1922 | The silent vampire film Nosferatu opens | Bram Stoker's widow sued, and most copies were destroyed. | Nosferatu | The vampire film Nosferatu opens
1923 | The Hollywood Sign goes up | It advertised houses, and read "Hollywoodland". | Hollywood Sign
1925 | Eisenstein's film Battleship Potemkin opens | A pram rolls down the Odessa steps in its best-known scene. | Battleship Potemkin | Eisenstein's Battleship Potemkin opens
1927 | The Jazz Singer brings talking to the cinema | Al Jolson starred, and most of the film is still silent. | The Jazz Singer
1927 | Fritz Lang's film Metropolis opens | It has one of the cinema's first robots. | Metropolis (1927 film) | Fritz Lang's Metropolis opens
* 1928 | Mickey Mouse stars in Steamboat Willie | Walt Disney did the voices himself. | Steamboat Willie
1929 | The first Oscars are handed out | The ceremony took about fifteen minutes. | Academy Awards
1931 | Boris Karloff first plays Frankenstein's monster | The flat head and neck bolts are the film's invention. | Frankenstein (1931 film) | Boris Karloff plays Frankenstein's monster
* 1933 | King Kong first climbs the Empire State Building | The ape was a small model, moved a frame at a time. | King Kong (1933 film)
1934 | Donald Duck first appears | His first cartoon was The Wise Little Hen. | Donald Duck
1936 | The BBC begins a regular television service | It came from Alexandra Palace, in London. | BBC Television
1936 | Chaplin's film Modern Times opens | The Tramp is pulled through the cogs of a factory machine. | Modern Times (film) | Chaplin's Modern Times opens
* 1937 | Disney's cartoon Snow White has its premiere | It was the studio's first full-length film. | Snow White and the Seven Dwarfs (1937 film) | Disney's Snow White has its premiere
* 1939 | Judy Garland stars in the film The Wizard of Oz | She sings "Over the Rainbow" in it. | The Wizard of Oz | The film The Wizard of Oz is released
1939 | The film Gone with the Wind opens | It runs for almost four hours. | Gone with the Wind (film) | Gone with the Wind opens
1940 | Tom and Jerry first appear | In their first cartoon the cat was called Jasper. | Tom and Jerry
1940 | Disney's cartoon Fantasia opens | Mickey plays the sorcerer's apprentice. | Fantasia (1940 film) | Disney's Fantasia opens
1941 | The film Citizen Kane opens | Orson Welles was twenty-five. | Citizen Kane | Citizen Kane opens
* 1942 | The film Casablanca has its premiere | Nobody in it says "Play it again, Sam". | Casablanca (film) | Casablanca has its premiere
1942 | Disney's cartoon Bambi opens | It is based on an Austrian novel. | Bambi | Bambi opens
1946 | The first Cannes Film Festival is held | The war had put it off for seven years. | Cannes Film Festival
1946 | The film It's a Wonderful Life opens | Television later made it a Christmas favourite. | It's a Wonderful Life | It's a Wonderful Life opens
1951 | The TV series I Love Lucy is first shown | Its two stars were married in real life. | I Love Lucy | I Love Lucy is first shown
1952 | The film Singin' in the Rain opens | It is about the coming of sound to Hollywood. | Singin' in the Rain | Singin' in the Rain opens
1954 | Godzilla first attacks Tokyo | The monster was an actor in a rubber suit. | Godzilla
1955 | James Dean dies in a car crash | He had starred in only three films. | James Dean
1959 | Charlton Heston stars in the film Ben-Hur | It won eleven Oscars. | Ben-Hur (1959 film) | Ben-Hur opens
1959 | The film Some Like It Hot opens | Its last line is "Nobody's perfect". | Some Like It Hot | Some Like It Hot opens
* 1960 | Hitchcock's film Psycho opens | The blood in the shower was chocolate syrup. | Psycho (1960 film) | Hitchcock's Psycho opens
1960 | The TV series Coronation Street is first shown | It is the longest-running soap opera on television. | Coronation Street | Coronation Street is first shown
1961 | The film Breakfast at Tiffany's opens | Audrey Hepburn sings "Moon River" in it. | Breakfast at Tiffany's (film) | Breakfast at Tiffany's opens
* 1962 | The first James Bond film, Dr. No, opens | Sean Connery played Bond. | Dr. No (film)
1962 | Marilyn Monroe dies | She was born Norma Jeane Mortenson. | Marilyn Monroe
1962 | The film Lawrence of Arabia opens | It made Peter O'Toole a star. | Lawrence of Arabia (film) | Lawrence of Arabia opens
1963 | The TV series Doctor Who is first shown | Its time machine looks like a police box. | Doctor Who | Doctor Who is first shown
1964 | The film Mary Poppins opens | It was Julie Andrews's first film. | Mary Poppins (film) | Mary Poppins opens
* 1965 | The film The Sound of Music opens | It was shot in and around Salzburg. | The Sound of Music (film)
1966 | Star Trek is first shown on television | It was cancelled after three seasons. | Star Trek: The Original Series
1967 | Disney's cartoon The Jungle Book opens | It was the last cartoon that Walt Disney oversaw. | The Jungle Book (1967 film)
1969 | The TV series Sesame Street is first shown | Jim Henson made its puppets. | Sesame Street | Sesame Street is first shown
* 1972 | The film The Godfather opens | Marlon Brando refused the Oscar that he won for it. | The Godfather | The Godfather opens
1973 | Bruce Lee dies | Enter the Dragon opened days later. | Bruce Lee
* 1975 | The film Jaws opens | The model shark kept breaking, so it is seldom seen. | Jaws (film) | Jaws opens
1975 | The film One Flew Over the Cuckoo's Nest opens | It won all five of the main Oscars. | One Flew Over the Cuckoo's Nest (film) | One Flew Over the Cuckoo's Nest opens
1976 | The first Rocky film opens | Sylvester Stallone wrote it for himself. | Rocky | Rocky opens
* 1977 | The original Star Wars film opens | Its desert scenes were shot in Tunisia. | Star Wars (film) | The first Star Wars film opens
1978 | The film Grease opens | It stars John Travolta and Olivia Newton-John. | Grease (film)
1979 | The film Alien opens | The Swiss artist H. R. Giger designed the creature. | Alien (film) | Alien opens
1979 | The film Apocalypse Now opens | It moves Heart of Darkness to the Vietnam War. | Apocalypse Now | Apocalypse Now opens
1980 | The film The Shining opens | Stephen King disliked Kubrick's version of his book. | The Shining (film) | The Shining opens
1980 | CNN goes on the air | It was the first channel to show news all day and night. | CNN
* 1981 | The film Raiders of the Lost Ark opens | It was the first Indiana Jones film. | Raiders of the Lost Ark | Raiders of the Lost Ark opens
* 1982 | E.T. phones home | It was the highest-earning film for a decade. | E.T. the Extra-Terrestrial
1982 | The film Blade Runner opens | It is based on a novel by Philip K. Dick. | Blade Runner | Blade Runner opens
1984 | The first Ghostbusters film opens | A giant marshmallow man attacks New York. | Ghostbusters | Ghostbusters opens
1984 | The film The Terminator opens | Its best-known line is "I'll be back". | The Terminator | The Terminator opens
* 1985 | The film Back to the Future opens | Its time machine is a DeLorean. | Back to the Future | Back to the Future opens
1986 | The film Top Gun opens | Tom Cruise plays a pilot called Maverick. | Top Gun | Top Gun opens
1987 | The film Dirty Dancing opens | It is set at a holiday resort in the Catskills. | Dirty Dancing | Dirty Dancing opens
1988 | The film Die Hard opens | People still argue about whether it is a Christmas film. | Die Hard | Die Hard opens
* 1989 | The Simpsons gets its own series | Matt Groening named most of the family after his own. | The Simpsons
1989 | The film Dead Poets Society opens | Robin Williams tells his class to seize the day. | Dead Poets Society | Dead Poets Society opens
1990 | The film Home Alone opens | Macaulay Culkin was ten. | Home Alone | Home Alone opens
1990 | The TV series Mr. Bean is first shown | Rowan Atkinson hardly says a word in it. | Mr. Bean | Mr. Bean is first shown
1991 | The film The Silence of the Lambs opens | Anthony Hopkins plays Hannibal Lecter. | The Silence of the Lambs (film) | The Silence of the Lambs opens
* 1993 | The film Jurassic Park opens | It mixed computer dinosaurs with full-size models. | Jurassic Park | Jurassic Park opens
1993 | The film Schindler's List opens | Spielberg shot it in black and white. | Schindler's List | Schindler's List opens
1993 | The film Groundhog Day opens | Bill Murray lives the same day over and over. | Groundhog Day (film) | Groundhog Day opens
* 1994 | Disney's cartoon The Lion King opens | Elton John and Tim Rice wrote its songs. | The Lion King | The Lion King opens
1994 | The film Pulp Fiction opens | It tells its stories out of order. | Pulp Fiction | Pulp Fiction opens
1994 | The film The Shawshank Redemption opens | It did poorly in cinemas, and became a favourite later. | The Shawshank Redemption | The Shawshank Redemption opens
1994 | The film Forrest Gump opens | Its hero's mother says that life is like a box of chocolates. | Forrest Gump | Forrest Gump opens
* 1995 | The first Toy Story film opens | It was the first feature film made wholly by computer. | Toy Story | Toy Story opens
* 1997 | James Cameron's film Titanic opens | It was the first film to earn a billion dollars. | Titanic (1997 film) | The film Titanic opens
1997 | The TV series Teletubbies is first shown | Its sun has a baby's face. | Teletubbies | Teletubbies is first shown
1998 | The film The Truman Show opens | Its hero does not know that his life is on television. | The Truman Show | The Truman Show opens
* 1999 | The film The Matrix opens | Neo must choose between a red pill and a blue one. | The Matrix | The Matrix opens
1999 | The TV series SpongeBob SquarePants is first shown | Its creator had taught marine biology. | SpongeBob SquarePants | SpongeBob SquarePants is first shown
1999 | The TV series The Sopranos is first shown | A New Jersey mob boss starts seeing a therapist. | The Sopranos | The Sopranos is first shown
2000 | Russell Crowe stars in the film Gladiator | He won an Oscar as Maximus. | Gladiator (2000 film) | Gladiator opens
2000 | The film Crouching Tiger, Hidden Dragon opens | Its fighters duel in the tops of bamboo. | Crouching Tiger, Hidden Dragon | Crouching Tiger, Hidden Dragon opens
2001 | The first Shrek film opens | It won the first Oscar for an animated feature. | Shrek | Shrek opens
* 2001 | The first Harry Potter film opens | Seven more followed. | Harry Potter and the Philosopher's Stone (film)
2003 | The film Finding Nemo opens | A clownfish searches for his son as far as Sydney. | Finding Nemo | Finding Nemo opens
2003 | The first Pirates of the Caribbean film opens | It is based on a ride at Disneyland. | Pirates of the Caribbean: The Curse of the Black Pearl
2006 | The film The Devil Wears Prada opens | Meryl Streep plays a fearsome fashion editor. | The Devil Wears Prada (film) | The Devil Wears Prada opens
2007 | The TV series The Big Bang Theory is first shown | A real physicist checked its whiteboards. | The Big Bang Theory | The Big Bang Theory is first shown
2008 | The film The Dark Knight opens | Heath Ledger won an Oscar for its Joker after his death. | The Dark Knight | The Dark Knight opens
2008 | The TV series Breaking Bad is first shown | A chemistry teacher turns to making drugs. | Breaking Bad | Breaking Bad is first shown
2008 | The film Slumdog Millionaire opens | A young man from Mumbai goes on a quiz show. | Slumdog Millionaire | Slumdog Millionaire opens
2008 | The film WALL-E opens | Its first half hour has almost no talking. | WALL-E | WALL-E opens
* 2009 | James Cameron's first Avatar film opens | It is set on a moon called Pandora. | Avatar (2009 film) | Avatar opens
2010 | The film Inception opens | It ends on a spinning top. | Inception | Inception opens
* 2011 | The TV series Game of Thrones is first shown | Much of it was filmed in Northern Ireland. | Game of Thrones | Game of Thrones is first shown
* 2013 | Disney's cartoon Frozen opens | It was inspired by Andersen's The Snow Queen. | Frozen (2013 film) | Frozen opens
2014 | The film Interstellar opens | The physicist Kip Thorne helped to picture its black hole. | Interstellar (film) | Interstellar opens
2014 | The film The Grand Budapest Hotel opens | Wes Anderson's hotel was a pink miniature. | The Grand Budapest Hotel | The Grand Budapest Hotel opens
2016 | The TV series Stranger Things is first shown | Its other world is the Upside Down. | Stranger Things | Stranger Things is first shown
2016 | The film La La Land opens | At the Oscars it was named best picture by mistake. | La La Land | La La Land opens
2016 | Disney's cartoon Moana opens | It draws on the voyages of the Polynesians. | Moana (2016 film) | Moana opens
2017 | Pixar's film Coco opens | It is set on Mexico's Day of the Dead. | Coco (2017 film) | Coco opens
2018 | Marvel's film Black Panther opens | It is set in the hidden kingdom of Wakanda. | Black Panther (film) | Black Panther opens
2019 | The Korean film Parasite opens | It was the first film not in English to win the Oscar for best picture. | Parasite (2019 film) | Parasite opens
2019 | The film Avengers: Endgame opens | It was briefly the highest-earning film ever. | Avengers: Endgame | Avengers: Endgame opens
2020 | The TV series Bridgerton is first shown | Its string quartets play pop songs. | Bridgerton | Bridgerton is first shown
2022 | The film Everything Everywhere All at Once opens | Michelle Yeoh won an Oscar for it. | Everything Everywhere All at Once | Everything Everywhere All at Once opens
* 2023 | The films Barbie and Oppenheimer open on the same day | Many people went to see both. | Barbie (film) | Barbie and Oppenheimer open on the same day
`;
