export const music: string = `
1607 | Monteverdi's Orfeo is first performed | It is the oldest opera that is still often staged. | L'Orfeo
* 1685 | Johann Sebastian Bach is born | Handel was born in the same year. | Johann Sebastian Bach
1695 | The composer Henry Purcell dies | He is buried beside the organ of Westminster Abbey. | Henry Purcell
1717 | Handel's Water Music is played on the Thames | The musicians followed the king in a barge. | Water Music
1737 | The violin maker Stradivari dies | He worked in Cremona into his nineties. | Antonio Stradivari
1741 | Vivaldi, composer of The Four Seasons, dies | He was called the Red Priest, for his hair. | Antonio Vivaldi
* 1742 | Handel's Messiah is first performed | The first audience was in Dublin. | Messiah (Handel)
1750 | Johann Sebastian Bach dies in Leipzig | He left The Art of Fugue unfinished. | Johann Sebastian Bach
* 1756 | Mozart is born | He was composing by the age of five, in Salzburg. | Wolfgang Amadeus Mozart
1778 | La Scala opens in Milan | Its first opera was by Salieri. | La Scala
1779 | The hymn Amazing Grace is published | Its author had been the captain of slave ships. | Amazing Grace
1786 | Mozart's opera The Marriage of Figaro opens in Vienna | In Mozart's opera the servants outwit their master. | The Marriage of Figaro | The Marriage of Figaro opens in Vienna
1788 | Robert Burns writes down Auld Lang Syne | The title means "long ago". | Auld Lang Syne
1791 | Mozart's The Magic Flute opens | He died two months later. | The Magic Flute
1792 | La Marseillaise is written | It was composed in Strasbourg, not Marseille. | La Marseillaise
1808 | Beethoven's Fifth Symphony is first performed | His Sixth had its first performance at the same concert. | Symphony No. 5 (Beethoven)
1809 | Joseph Haydn dies | He wrote more than a hundred symphonies. | Joseph Haydn
1814 | The words of The Star-Spangled Banner are written | Francis Scott Key had watched a fort being shelled. | The Star-Spangled Banner
1816 | Rossini's The Barber of Seville opens | Its first night was a disaster. | The Barber of Seville
1818 | Silent Night is first sung | It was sung to a guitar, in an Austrian village. | Silent Night
* 1824 | Beethoven's Ninth Symphony is first performed | He was too deaf to hear the applause. | Symphony No. 9 (Beethoven)
1828 | Franz Schubert dies | He was thirty-one, and had written some six hundred songs. | Franz Schubert
1830 | Mary Had a Little Lamb is published | Sarah Josepha Hale wrote the verses. | Mary Had a Little Lamb
1849 | Chopin dies in Paris | His heart was taken home to Warsaw. | Frédéric Chopin
1856 | The Welsh anthem, Land of My Fathers, is written | A father wrote the words, and his son the tune. | Hen Wlad Fy Nhadau
1871 | Verdi's Aida opens in Cairo | Its heroine is an Ethiopian princess. | Aida
1875 | Bizet's opera Carmen opens in Paris | Bizet died three months later, before it became a hit. | Carmen
1876 | Peer Gynt is staged with Grieg's music | It includes "In the Hall of the Mountain King". | Peer Gynt
1877 | Swan Lake is first danced | Tchaikovsky's ballet was not a success at first. | Swan Lake
* 1892 | The Nutcracker is first danced | The Sugar Plum Fairy dances to a new instrument, the celesta. | The Nutcracker
1893 | Dvořák's New World Symphony is first performed | The Czech composer wrote it while working in New York. | Symphony No. 9 (Dvořák)
1896 | Puccini's La bohème opens | The young Toscanini conducted. | La bohème
1899 | The piano piece Maple Leaf Rag is published | It made Scott Joplin the king of ragtime. | Maple Leaf Rag | The Maple Leaf Rag is published
1904 | Puccini's opera Madama Butterfly opens | It was booed, and Puccini rewrote it. | Madama Butterfly | Madama Butterfly opens
1911 | India's future anthem, Jana Gana Mana, is first sung | Rabindranath Tagore wrote both words and tune. | Jana Gana Mana
1913 | Stravinsky's The Rite of Spring causes an uproar | Nijinsky made the dances for the Paris performance. | The Rite of Spring
1918 | Holst's The Planets is first played | It leaves out the Earth. | The Planets
1924 | Gershwin's Rhapsody in Blue is first played | It opens with a wail on the clarinet. | Rhapsody in Blue
1928 | Ravel's Boléro is first played | One drum rhythm runs from start to finish. | Boléro
1939 | Billie Holiday records Strange Fruit | The song is a protest against lynching. | Strange Fruit
1944 | The bandleader Glenn Miller vanishes over the Channel | His plane has never been found. | Glenn Miller
1954 | Bill Haley records Rock Around the Clock | A film made it a hit the next year. | Rock Around the Clock
1956 | The first Eurovision Song Contest is held | Seven countries took part, and Switzerland won. | Eurovision Song Contest
1957 | The musical West Side Story first opens on Broadway | It moves Romeo and Juliet to New York. | West Side Story | West Side Story opens on Broadway
1959 | Buddy Holly dies in a plane crash | A song later called it the day the music died. | Buddy Holly
1959 | Miles Davis releases Kind of Blue | It is the best-selling album in jazz. | Kind of Blue
* 1962 | The Beatles release Love Me Do | It was their first single. | Love Me Do
1962 | The Rolling Stones play their first concert | They took their name from a Muddy Waters song. | The Rolling Stones
1963 | Édith Piaf dies | Her stage name is Paris slang for sparrow. | Édith Piaf
1964 | The Beatles first play on The Ed Sullivan Show | More than seventy million Americans watched. | The Ed Sullivan Show
1965 | Bob Dylan goes electric at Newport | Some of the folk audience booed. | Newport Folk Festival
1966 | The Beach Boys release Pet Sounds | Brian Wilson used bicycle bells and barking dogs on it. | Pet Sounds
1966 | The Beatles release Revolver | It has a guitar solo played backwards. | Revolver (Beatles album)
* 1967 | The Beatles release Sgt. Pepper | Its cover is a crowd of famous faces. | Sgt. Pepper's Lonely Hearts Club Band
1968 | Johnny Cash plays at Folsom Prison | The recording revived his career. | At Folsom Prison
* 1969 | The Woodstock festival is held | About four hundred thousand people came to a dairy farm. | Woodstock
1969 | The Beatles release Abbey Road | Fans still queue to be photographed on its crossing. | Abbey Road
1970 | Jimi Hendrix dies in London | He played a right-handed guitar upside down. | Jimi Hendrix
1970 | Michael Eavis holds his first Glastonbury Festival | The ticket included free milk from the farm. | Glastonbury Festival | The first Glastonbury Festival is held
1971 | Louis Armstrong dies | The trumpeter from New Orleans was known as Satchmo. | Louis Armstrong
1971 | Led Zeppelin release the album with Stairway to Heaven | It has no title on its cover. | Led Zeppelin IV
1973 | Pink Floyd release The Dark Side of the Moon | Its cover shows a prism. | The Dark Side of the Moon
* 1974 | ABBA win Eurovision with Waterloo | The group's name is its members' initials. | ABBA
1975 | The Egyptian singer Umm Kulthum dies | Millions filled the streets of Cairo for her funeral. | Umm Kulthum
* 1977 | Elvis Presley dies at Graceland | He was forty-two. | Elvis Presley
1977 | Fleetwood Mac release Rumours | They made it while the band's couples were breaking up. | Rumours (album)
1979 | Pink Floyd release The Wall | In concert a real wall was built across the stage. | The Wall
1979 | Michael Jackson releases Off the Wall | It was his first album with Quincy Jones. | Off the Wall
* 1980 | John Lennon is shot in New York | A corner of Central Park is named Strawberry Fields for him. | John Lennon
1980 | AC/DC release Back in Black | It is a tribute to their singer Bon Scott. | Back in Black
1980 | The musical Les Misérables is first staged, in Paris | The English version came five years later. | Les Misérables (musical)
1981 | Bob Marley dies | He took reggae from Jamaica to the world. | Bob Marley
1981 | MTV goes on the air | Its first song was "Video Killed the Radio Star". | MTV
1981 | The musical Cats opens in London | Its words come from poems by T. S. Eliot. | Cats (musical)
* 1982 | Michael Jackson releases Thriller | It is the best-selling album of all time. | Thriller (album)
1984 | Prince releases Purple Rain | It is the soundtrack of a film in which he starred. | Purple Rain (album)
1984 | Bruce Springsteen releases Born in the U.S.A. | Its title song is about a veteran of Vietnam. | Born in the U.S.A.
* 1985 | The Live Aid concerts are held | They raised money for the famine in Ethiopia. | Live Aid
1986 | The musical The Phantom of the Opera opens | A chandelier falls at every performance. | The Phantom of the Opera (1986 musical)
1986 | Metallica release Master of Puppets | It was their last album with the bassist Cliff Burton. | Master of Puppets
1987 | Bono's band releases The Joshua Tree | U2 named it after a plant of the Mojave Desert. | The Joshua Tree
1987 | Guns N' Roses release Appetite for Destruction | It includes "Sweet Child o' Mine". | Appetite for Destruction
* 1991 | Nirvana release Nevermind | It opens with "Smells Like Teen Spirit". | Nevermind
1991 | Freddie Mercury dies | Queen's singer was born in Zanzibar. | Freddie Mercury
1995 | Alanis Morissette releases Jagged Little Pill | The Canadian singer was twenty-one. | Jagged Little Pill
1995 | The Tejano singer Selena is killed | She was twenty-three. | Selena
1996 | Tupac Shakur is shot in Las Vegas | The rapper was twenty-five. | Tupac Shakur
1997 | Radiohead release OK Computer | They recorded much of it in an old mansion near Bath. | OK Computer
1997 | Fela Kuti, father of Afrobeat, dies | His songs attacked Nigeria's military rulers. | Fela Kuti
1998 | Frank Sinatra dies | He was known as Ol' Blue Eyes. | Frank Sinatra
1999 | The Red Hot Chili Peppers release Californication | Its guitarist, John Frusciante, had just rejoined the band. | Californication (album)
2000 | Linkin Park release Hybrid Theory | It includes "In the End". | Hybrid Theory
2001 | Gorillaz release their first album | The band's members are cartoons. | Gorillaz (album)
2003 | The musical Wicked opens on Broadway | It tells the story of Oz from the witches' side. | Wicked (musical)
2004 | Green Day release American Idiot | It later became a stage musical. | American Idiot
2006 | Taylor Swift releases her first album | She was a country singer, aged sixteen. | Taylor Swift (album)
2008 | Miriam Makeba, "Mama Africa", dies | Apartheid had kept her in exile for thirty years. | Miriam Makeba
* 2009 | Michael Jackson dies | He was rehearsing for a comeback. | Michael Jackson
2011 | Amy Winehouse dies | She had made only two albums. | Amy Winehouse
2015 | The musical Hamilton opens on Broadway | It tells of America's founders in hip hop. | Hamilton (musical) | Hamilton opens on Broadway
2015 | Kendrick Lamar releases To Pimp a Butterfly | It mixes rap with jazz and funk. | To Pimp a Butterfly
2016 | Bob Dylan wins the Nobel Prize in Literature | He did not go to the ceremony. | Bob Dylan
2016 | David Bowie dies | His last album had come out two days before. | David Bowie
2018 | Aretha Franklin dies | She was called the Queen of Soul. | Aretha Franklin
2020 | Taylor Swift releases Folklore | She wrote it in lockdown. | Folklore (Taylor Swift album)
2022 | Harry Styles releases Harry's House | It won the Grammy for album of the year. | Harry's House
2024 | Beyoncé releases Cowboy Carter | It is her take on country music. | Cowboy Carter
2024 | Charli XCX releases Brat | Its plain lime-green cover was copied everywhere. | Brat (album)
`;
