export const arts: string = `
-458 | Aeschylus stages the Oresteia in Athens | It is the only Greek trilogy that survives. | Oresteia
-411 | Aristophanes stages Lysistrata | In it the women of Greece go on strike to end a war. | Lysistrata
-19 | Virgil dies, leaving the Aeneid unfinished | He is said to have asked for it to be burned. | Virgil
1321 | The poet Dante dies | His Divine Comedy travels through Hell, Purgatory and Paradise. | Dante Alighieri
1400 | Geoffrey Chaucer dies | He never finished The Canterbury Tales. | Geoffrey Chaucer
1434 | Jan van Eyck paints the Arnolfini Portrait | A round mirror behind the couple reflects the whole room. | Arnolfini Portrait
* 1452 | Leonardo da Vinci is born | He wrote his notebooks backwards, in mirror writing. | Leonardo da Vinci
1485 | Malory's tales of King Arthur are first printed | William Caxton printed them at Westminster. | Le Morte d'Arthur
1499 | Michelangelo finishes his Pietà | It is the only work that he signed. | Pietà (Michelangelo)
* 1503 | Leonardo begins the Mona Lisa | He kept it with him for the rest of his life. | Mona Lisa
* 1504 | Michelangelo's David is unveiled in Florence | He carved it from a block that others had given up on. | David (Michelangelo)
* 1512 | Michelangelo's Sistine Chapel ceiling is first shown | It had taken him four years. | Sistine Chapel ceiling
1516 | Thomas More's Utopia appears | The name of his island means "no place". | Utopia (book)
1520 | The painter Raphael dies | He was thirty-seven, and is buried in the Pantheon. | Raphael
1533 | Holbein paints The Ambassadors | The smear at their feet is a skull, when seen from the side. | The Ambassadors (Holbein)
* 1564 | Shakespeare is baptised in Stratford | His father made gloves. | William Shakespeare
1592 | Journey to the West is published in China | Its hero is the Monkey King. | Journey to the West
1605 | Cervantes publishes the first part of Don Quixote | Its hero mistakes windmills for giants. | Don Quixote
1609 | Shakespeare's sonnets are published | There are a hundred and fifty-four. | Shakespeare's sonnets
1610 | The painter Caravaggio dies on the run | He had fled Rome after killing a man. | Caravaggio
1613 | The Globe Theatre burns down | A stage cannon set its thatch alight. | Globe Theatre
1624 | Frans Hals paints the Laughing Cavalier | He is not laughing, and was probably no cavalier. | Laughing Cavalier
* 1642 | Rembrandt finishes The Night Watch | Dark varnish made people take it for a night scene. | The Night Watch
1656 | Velázquez paints Las Meninas | He put himself in the picture, at his easel. | Las Meninas
1667 | John Milton publishes Paradise Lost | He was blind, and dictated it. | Paradise Lost
1673 | Molière dies after collapsing on stage | He was playing a man who only imagines that he is ill. | Molière
1675 | The painter Vermeer dies in Delft | He painted the Girl with a Pearl Earring. | Johannes Vermeer
1678 | Bunyan publishes The Pilgrim's Progress | He began it in prison. | The Pilgrim's Progress
1694 | The haiku poet Bashō dies | His best-known poem is about a frog and an old pond. | Matsuo Bashō
1719 | Daniel Defoe publishes Robinson Crusoe | A real castaway, Alexander Selkirk, may have inspired it. | Robinson Crusoe
1726 | Gulliver's Travels is published | Jonathan Swift gave us the words Lilliputian and yahoo. | Gulliver's Travels
1759 | Voltaire publishes Candide | It mocks the idea that this is the best of all possible worlds. | Candide
1787 | Jacques-Louis David paints The Death of Socrates | It shows him still teaching as he reaches for the cup. | The Death of Socrates | David paints The Death of Socrates
1791 | Dream of the Red Chamber is published in China | Cao Xueqin's novel follows the decline of a great family. | Dream of the Red Chamber
1798 | Coleridge publishes The Rime of the Ancient Mariner | Its sailor is cursed for shooting an albatross. | The Rime of the Ancient Mariner
1811 | Jane Austen publishes Sense and Sensibility | The title page said only "By a Lady". | Sense and Sensibility
* 1812 | The Brothers Grimm publish their fairy tales | Later editions made the stories gentler. | Grimms' Fairy Tales
* 1813 | Jane Austen publishes Pride and Prejudice | Her first title for it was First Impressions. | Pride and Prejudice
* 1818 | Mary Shelley publishes Frankenstein | She began it in a ghost-story contest by Lake Geneva. | Frankenstein
1819 | Géricault shows The Raft of the Medusa | It pictures the survivors of a real shipwreck. | The Raft of the Medusa
1830 | Delacroix paints Liberty Leading the People | It celebrates that July's revolution in Paris. | Liberty Leading the People
1832 | Goethe dies, just after finishing Faust | He had worked on it for about sixty years. | Johann Wolfgang von Goethe
1837 | The poet Pushkin dies after a duel | Russians count him their greatest poet. | Alexander Pushkin
1838 | Dickens's Oliver Twist appears as a book | Its hero dares to ask for more. | Oliver Twist
* 1843 | Dickens publishes A Christmas Carol | The first printing sold out by Christmas Eve. | A Christmas Carol
1844 | Dumas publishes The Three Musketeers | Its hero, d'Artagnan, is the fourth. | The Three Musketeers
1845 | Edgar Allan Poe publishes The Raven | The bird says only "Nevermore". | The Raven
1847 | Emily Brontë publishes Wuthering Heights | It is her only novel. | Wuthering Heights
1847 | Charlotte Brontë publishes Jane Eyre | She used the pen name Currer Bell. | Jane Eyre
1849 | Hokusai, artist of The Great Wave, dies | The Wave is one of his views of Mount Fuji. | Hokusai
* 1851 | Herman Melville publishes Moby-Dick | It sold poorly in his lifetime. | Moby-Dick
1852 | Uncle Tom's Cabin appears as a book | Harriet Beecher Stowe's novel turned many against slavery. | Uncle Tom's Cabin
1859 | Dickens publishes A Tale of Two Cities | The cities are London and Paris, during the French Revolution. | A Tale of Two Cities
1866 | Dostoevsky publishes Crime and Punishment | A poor student in Saint Petersburg kills a pawnbroker. | Crime and Punishment
1868 | Louisa May Alcott publishes Little Women | She based the four sisters on her own family. | Little Women
* 1869 | Tolstoy finishes War and Peace | It follows five families through Napoleon's wars. | War and Peace
1872 | Monet paints Impression, Sunrise | A critic's sneer at its title named Impressionism. | Impression, Sunrise
1872 | Jules Verne publishes Around the World in Eighty Days | Phileas Fogg wins his bet by gaining a day. | Around the World in Eighty Days
1875 | Hans Christian Andersen dies | He wrote The Little Mermaid and The Ugly Duckling. | Hans Christian Andersen
1876 | Mark Twain publishes Tom Sawyer | Tom gets his friends to pay for whitewashing his fence. | The Adventures of Tom Sawyer
1879 | Ibsen's A Doll's House is first staged | It ends with Nora slamming the door. | A Doll's House
1883 | Treasure Island appears as a book | Stevenson began it from a map. | Treasure Island
1883 | The Adventures of Pinocchio appears as a book | Carlo Collodi first wrote it as a serial. | The Adventures of Pinocchio
1886 | Stevenson publishes Dr Jekyll and Mr Hyde | He said that the idea came in a dream. | Strange Case of Dr Jekyll and Mr Hyde
* 1889 | Van Gogh paints The Starry Night | It is based on the view from his asylum window. | The Starry Night
1895 | H. G. Wells publishes The Time Machine | Its traveller meets the Eloi and the Morlocks. | The Time Machine
1895 | Wilde's play The Importance of Being Earnest opens | Within months Oscar Wilde was in prison. | The Importance of Being Earnest | The Importance of Being Earnest opens
* 1897 | Bram Stoker publishes Dracula | He never visited Transylvania. | Dracula
1900 | The book The Wonderful Wizard of Oz is published | In the book Dorothy's shoes are silver. | The Wonderful Wizard of Oz
1907 | Picasso paints Les Demoiselles d'Avignon | It opened the way to Cubism. | Les Demoiselles d'Avignon
1907 | Klimt begins The Kiss | It is covered in gold leaf. | The Kiss (Klimt)
1908 | Anne of Green Gables is published | It is set on Prince Edward Island, in Canada. | Anne of Green Gables
1913 | Tagore wins the Nobel Prize in Literature | He wrote the anthems of both India and Bangladesh. | Rabindranath Tagore
1915 | Kafka publishes The Metamorphosis | Gregor Samsa wakes to find himself a giant insect. | The Metamorphosis
1920 | Agatha Christie's first detective novel appears | It brings in Hercule Poirot. | The Mysterious Affair at Styles
1921 | A Czech play gives the world the word "robot" | It comes from a word for forced labour. | R.U.R.
1922 | James Joyce publishes Ulysses | It all happens on one day in Dublin. | Ulysses (novel)
* 1925 | F. Scott Fitzgerald publishes The Great Gatsby | It became a success only after his death. | The Great Gatsby
* 1926 | The book Winnie-the-Pooh is published | The animals were the toys of the author's son. | Winnie-the-Pooh (book)
1929 | Tintin first appears | Hergé drew him for a Belgian newspaper. | The Adventures of Tintin
1929 | Magritte paints a pipe that "is not a pipe" | It is only a picture of one. | The Treachery of Images
1930 | Grant Wood paints American Gothic | His sister and his dentist were the models. | American Gothic
1931 | Dalí paints his melting clocks | He said that runny cheese gave him the idea. | The Persistence of Memory
1932 | Aldous Huxley publishes Brave New World | Its people are grown in bottles and kept happy by a drug. | Brave New World
1934 | Murder on the Orient Express is published | Poirot solves it while the train is stuck in snow. | Murder on the Orient Express
* 1937 | Tolkien publishes The Hobbit | He first told the story to his own children. | The Hobbit
1937 | Picasso paints Guernica | It is all in black, white and grey. | Guernica (Picasso)
* 1938 | Superman first appears in a comic | At first he could leap, but not fly. | Superman
1939 | Batman first appears in a comic | He began in Detective Comics. | Batman
1942 | Edward Hopper paints Nighthawks | Its late-night diner has no visible door to the street. | Nighthawks (Hopper)
1942 | Camus publishes The Stranger | It is set in Algeria, where he grew up. | The Stranger (Camus novel)
1943 | The Little Prince is published | Its author, Saint-Exupéry, was a pilot. | The Little Prince
1944 | Edvard Munch, painter of The Scream, dies | He made several versions of it. | Edvard Munch
* 1945 | George Orwell publishes Animal Farm | Some of its animals are more equal than others. | Animal Farm
* 1949 | George Orwell's novel of Big Brother is published | It gave us the words doublethink and Newspeak. | Nineteen Eighty-Four
1950 | The Lion, the Witch and the Wardrobe is published | It was the first of C. S. Lewis's seven Narnia books. | The Lion, the Witch and the Wardrobe
1950 | Charlie Brown first appears in Peanuts | Charles Schulz drew the strip for almost fifty years. | Peanuts
1951 | The Catcher in the Rye is published | Its author, J. D. Salinger, then withdrew from public life. | The Catcher in the Rye
1952 | Charlotte's Web is published | A spider saves a pig by writing in her web. | Charlotte's Web
1952 | The play The Mousetrap opens in London | Agatha Christie's play has had the longest run in history. | The Mousetrap | The Mousetrap opens in London
1953 | James Bond first appears, in Casino Royale | Ian Fleming took the name from a writer on birds. | Casino Royale (novel)
1953 | Waiting for Godot is first staged | Godot never comes. | Waiting for Godot
* 1954 | The first volume of The Lord of the Rings is published | Tolkien had invented its languages first. | The Lord of the Rings
1954 | William Golding publishes Lord of the Flies | He had been a schoolmaster. | Lord of the Flies
1954 | The painter Frida Kahlo dies | Her Blue House in Mexico City is now a museum. | Frida Kahlo
1958 | Chinua Achebe publishes Things Fall Apart | It tells of Okonkwo, and the coming of the British to Igboland. | Things Fall Apart
1959 | Asterix first appears | Goscinny wrote the stories, and Uderzo drew them. | Asterix
* 1960 | Harper Lee publishes To Kill a Mockingbird | A girl called Scout tells the story. | To Kill a Mockingbird
1962 | Andy Warhol shows his soup cans | There is one canvas for each flavour. | Campbell's Soup Cans
1962 | Spider-Man first appears in a comic | Stan Lee and Steve Ditko created him. | Spider-Man
1965 | Frank Herbert publishes Dune | A publisher of car manuals brought it out. | Dune (novel)
1967 | One Hundred Years of Solitude is published | García Márquez tells of seven generations in the town of Macondo. | One Hundred Years of Solitude
1969 | Doraemon first appears in Japan | He is a robot cat from the future. | Doraemon
1972 | Watership Down is published | Richard Adams first told it to his daughters in the car. | Watership Down
1978 | Garfield the cat first appears across America | He loves lasagne, and hates Mondays. | Garfield | Garfield first appears across America
1980 | Umberto Eco publishes The Name of the Rose | It is a murder mystery in a medieval abbey. | The Name of the Rose
1985 | Margaret Atwood publishes The Handmaid's Tale | It is set in the Republic of Gilead. | The Handmaid's Tale
1987 | Haruki Murakami publishes Norwegian Wood | It is named after a Beatles song. | Norwegian Wood (novel)
1988 | Paulo Coelho publishes The Alchemist | The Brazilian's fable follows a shepherd to the pyramids. | The Alchemist (novel)
1993 | Toni Morrison wins the Nobel Prize in Literature | She wrote Beloved. | Toni Morrison
1996 | The novel A Game of Thrones is published | George R. R. Martin drew on the Wars of the Roses. | A Game of Thrones
* 1997 | The first Harry Potter book is published | Several publishers had turned J. K. Rowling down. | Harry Potter and the Philosopher's Stone
1997 | The manga One Piece begins | Its hero is a pirate made of rubber. | One Piece
2003 | The Da Vinci Code is published | It opens with a murder in the Louvre. | The Da Vinci Code
2006 | Liu Cixin's The Three-Body Problem first appears | It ran as a serial in a Chinese magazine. | The Three-Body Problem (novel)
2019 | A banana taped to a wall is sold as art | Another artist then ate it. | Comedian (artwork)
`;
